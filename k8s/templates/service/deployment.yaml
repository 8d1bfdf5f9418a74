apiVersion: apps/v1
kind: Deployment
metadata:
  name: deployable
  annotations:
    attestry/has-schema: 'true'
spec:
  template:
    spec:
      initContainers:
        - name: migrate
          image: deployable
          args: [migrate]
          envFrom:
            - secretRef: { name: deployable }
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: server
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: deployable }
          resources:
            requests: { cpu: 200m, memory: 192Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 1Gi }
