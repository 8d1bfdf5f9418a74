# With TLS, and servers of your own. Copy this folder, and change every example.com.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: attestry
resources: [../../base, network-policy.yaml]
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - PUBLIC_URL=https://trust.example.com
      - MAIL_FROM=Attestry <no-reply@example.com>
      - S3_ENDPOINT=https://s3.example.com
      # The ingress controller's pods.
      - TRUSTED_PROXIES=10.0.0.0/8
      - REQUIRE_ADMIN_SECOND_FACTOR=true
      # To run it for one company alone. Give MAIL_FROM no name then, and mail goes out under the company's.
      # - HOST_COMPANY=Example Ltd <security@example.com>
# `attestry secrets` makes these files.
secretGenerator:
  - { name: gateway, envs: [secrets/gateway/secrets.env] }
  - { name: svc-vendors, envs: [secrets/svc-vendors/secrets.env] }
  - { name: svc-assessments, envs: [secrets/svc-assessments/secrets.env] }
  - { name: svc-documents, envs: [secrets/svc-documents/secrets.env] }
  - { name: svc-notify, envs: [secrets/svc-notify/secrets.env] }
  - { name: toolbox, envs: [secrets/toolbox/secrets.env] }
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: trust.example.com }
      - { op: add, path: /spec/tls, value: [{ hosts: [trust.example.com], secretName: attestry-tls }] }
images:
  - { name: attestry/gateway, newName: images.example.com/attestry/gateway }
  - { name: attestry/shell, newName: images.example.com/attestry/shell }
  - { name: attestry/mfe-public, newName: images.example.com/attestry/mfe-public }
  - { name: attestry/mfe-onboarding, newName: images.example.com/attestry/mfe-onboarding }
  - { name: attestry/mfe-dashboard, newName: images.example.com/attestry/mfe-dashboard }
  - { name: attestry/mfe-admin, newName: images.example.com/attestry/mfe-admin }
  - { name: attestry/svc-vendors, newName: images.example.com/attestry/svc-vendors }
  - { name: attestry/svc-assessments, newName: images.example.com/attestry/svc-assessments }
  - { name: attestry/svc-documents, newName: images.example.com/attestry/svc-documents }
  - { name: attestry/svc-notify, newName: images.example.com/attestry/svc-notify }
  - { name: attestry/attestry, newName: images.example.com/attestry/attestry }
