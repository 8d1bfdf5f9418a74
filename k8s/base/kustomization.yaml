apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - network-policy.yaml
  - ingress.yaml
  - gateway
  - shell
  - mfe-public
  - mfe-onboarding
  - mfe-dashboard
  - mfe-admin
  - svc-vendors
  - svc-assessments
  - svc-documents
  - svc-notify
  - toolbox
configMapGenerator:
  - name: settings
    literals:
      - VENDORS_URL=http://svc-vendors:3000
      - ASSESSMENTS_URL=http://svc-assessments:3000
