apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../templates/deployable]
labels:
  - pairs: { app.kubernetes.io/name: mfe-onboarding }
    includeSelectors: true
images:
  - { name: deployable, newName: attestry/mfe-onboarding, newTag: 0.1.0 }
transformers: [../../templates/naming]
