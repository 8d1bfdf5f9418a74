apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../templates/service]
labels:
  - pairs: { app.kubernetes.io/name: svc-documents }
    includeSelectors: true
images:
  - { name: deployable, newName: attestry/svc-documents, newTag: 0.1.0 }
transformers: [../../templates/naming]
