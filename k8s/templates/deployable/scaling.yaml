apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: deployable
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: deployable }
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: 80 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: deployable
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: {} }
