# The ways out to your servers. Narrow each with a `to` that names its addresses.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-database-and-broker
spec:
  podSelector:
    matchExpressions:
      - key: app.kubernetes.io/name
        operator: In
        values: [svc-vendors, svc-assessments, svc-documents, svc-notify, toolbox]
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }, { port: 5671 }, { port: 5672 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-file-store-and-scanner
spec:
  podSelector:
    matchExpressions:
      - key: app.kubernetes.io/name
        operator: In
        values: [svc-documents, toolbox]
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 443 }, { port: 3310 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-mail
spec:
  podSelector:
    matchExpressions:
      - key: app.kubernetes.io/name
        operator: In
        values: [svc-notify]
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 465 }, { port: 587 }]
