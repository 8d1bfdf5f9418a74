# What the four services add: settings, secrets, migrations and room for heavy work.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../deployable]
patches:
  - path: deployment.yaml
