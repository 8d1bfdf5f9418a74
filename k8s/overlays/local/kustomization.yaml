# Everything in the cluster, over plain HTTP.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: attestry
resources: [../../base]
components: [../../components/infrastructure]
configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      - PUBLIC_URL=http://attestry.localhost
      - TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
# `attestry secrets` makes these files.
secretGenerator:
  - { name: gateway, envs: [secrets/gateway/secrets.env] }
  - { name: svc-vendors, envs: [secrets/svc-vendors/secrets.env] }
  - { name: svc-assessments, envs: [secrets/svc-assessments/secrets.env] }
  - { name: svc-documents, envs: [secrets/svc-documents/secrets.env] }
  - { name: svc-notify, envs: [secrets/svc-notify/secrets.env] }
  - { name: toolbox, envs: [secrets/toolbox/secrets.env] }
  - { name: postgres, envs: [secrets/postgres/secrets.env] }
  - { name: rabbitmq, envs: [secrets/rabbitmq/secrets.env] }
  - { name: minio, envs: [secrets/minio/secrets.env] }
