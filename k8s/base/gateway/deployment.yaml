apiVersion: apps/v1
kind: Deployment
metadata:
  name: deployable
spec:
  template:
    spec:
      containers:
        - name: server
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: gateway }
          env:
            - { name: DOCUMENTS_URL, value: 'http://svc-documents:3000' }
            - { name: NOTIFY_URL, value: 'http://svc-notify:3000' }
            - { name: SHELL_URL, value: 'http://shell:3000' }
            - { name: MFE_PUBLIC_URL, value: 'http://mfe-public:3000' }
            - { name: MFE_ONBOARDING_URL, value: 'http://mfe-onboarding:3000' }
            - { name: MFE_DASHBOARD_URL, value: 'http://mfe-dashboard:3000' }
            - { name: MFE_ADMIN_URL, value: 'http://mfe-admin:3000' }
          resources:
            requests: { cpu: 200m, memory: 192Mi }
            limits: { memory: 512Mi }
