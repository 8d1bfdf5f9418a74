# Names a deployable's objects, and what they refer to, after its label.
apiVersion: builtin
kind: ReplacementTransformer
metadata:
  name: naming
replacements:
  - source:
      kind: Deployment
      fieldPath: metadata.labels.[app.kubernetes.io/name]
    targets:
      - select: { kind: HorizontalPodAutoscaler }
        fieldPaths: [spec.scaleTargetRef.name]
      - select: { kind: Deployment, annotationSelector: attestry/has-schema }
        fieldPaths:
          - spec.template.spec.initContainers.0.envFrom.0.secretRef.name
          - spec.template.spec.containers.0.envFrom.1.secretRef.name
      - select: { name: deployable }
        fieldPaths: [metadata.name]
