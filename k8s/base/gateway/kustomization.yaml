apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../templates/deployable]
labels:
  - pairs: { app.kubernetes.io/name: gateway }
    includeSelectors: true
images:
  - { name: deployable, newName: attestry/gateway, newTag: 0.1.0 }
transformers: [../../templates/naming]
patches:
  - path: deployment.yaml
  # It is the public door, wherever the ingress controller runs.
  - target: { kind: NetworkPolicy }
    patch: |
      - { op: remove, path: /spec/ingress/0/from }
