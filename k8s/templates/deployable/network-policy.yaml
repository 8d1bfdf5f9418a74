apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: deployable
spec:
  podSelector: { matchLabels: {} }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 3000 }]
      from:
        # Not `matchLabels`, which kustomize would overwrite with the pod's own label.
        - podSelector:
            matchExpressions:
              - { key: app.kubernetes.io/name, operator: In, values: [gateway] }
    - ports: [{ port: 9464 }]
      from:
        - namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } }
