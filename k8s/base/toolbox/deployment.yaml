# Where an operator runs the `attestry` command. It can read every schema, so it is off until needed.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: toolbox
spec:
  replicas: 0
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      terminationGracePeriodSeconds: 1
      containers:
        - name: toolbox
          image: attestry/attestry:0.1.0
          command: [sleep, infinity]
          workingDir: /work
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: toolbox }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          volumeMounts:
            - { name: work, mountPath: /work }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      volumes:
        - { name: work, emptyDir: {} }
