# All ten deployables on real servers: `docker compose up --build`. See docs/operations.md.
name: attestry

x-build: &build
  context: .
  dockerfile: packages/build/Dockerfile

x-deployable: &deployable
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  stop_grace_period: 20s
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(+!r.ok))"]
    interval: 10s
    start_period: 60s
    start_interval: 2s

x-settings: &settings
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
  TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
  HOST_COMPANY: ${HOST_COMPANY:-}
  VENDORS_URL: http://svc-vendors:3000
  ASSESSMENTS_URL: http://svc-assessments:3000
  S3_ENDPOINT: http://minio:9000

x-with-secrets: &with-secrets
  entrypoint: [node, --env-file=/secrets/secrets.env, /app/main.mjs]
  environment: *settings

x-service: &service
  <<: [*deployable, *with-secrets]
  tmpfs: [/tmp]
  depends_on:
    postgres: { condition: service_healthy }
    rabbitmq: { condition: service_healthy }
    minio: { condition: service_healthy }

x-server: &server
  restart: unless-stopped
  depends_on:
    secrets: { condition: service_completed_successfully }

services:
  gateway:
    <<: [*deployable, *with-secrets]
    image: attestry/gateway:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: gateway } }
    ports: ['127.0.0.1:3000:3000']
    volumes: ['gateway-secrets:/secrets:ro']
    environment:
      <<: *settings
      DOCUMENTS_URL: http://svc-documents:3000
      NOTIFY_URL: http://svc-notify:3000
      SHELL_URL: http://shell:3000
      MFE_PUBLIC_URL: http://mfe-public:3000
      MFE_ONBOARDING_URL: http://mfe-onboarding:3000
      MFE_DASHBOARD_URL: http://mfe-dashboard:3000
      MFE_ADMIN_URL: http://mfe-admin:3000
    depends_on:
      svc-vendors: { condition: service_healthy }
      shell: { condition: service_healthy }

  shell:
    <<: *deployable
    image: attestry/shell:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: shell } }

  mfe-public:
    <<: *deployable
    image: attestry/mfe-public:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: mfe-public } }

  mfe-onboarding:
    <<: *deployable
    image: attestry/mfe-onboarding:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: mfe-onboarding } }

  mfe-dashboard:
    <<: *deployable
    image: attestry/mfe-dashboard:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: mfe-dashboard } }

  mfe-admin:
    <<: *deployable
    image: attestry/mfe-admin:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: mfe-admin } }

  svc-vendors:
    <<: *service
    image: attestry/svc-vendors:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: svc-vendors } }
    volumes: ['svc-vendors-secrets:/secrets:ro']

  svc-assessments:
    <<: *service
    image: attestry/svc-assessments:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: svc-assessments } }
    volumes: ['svc-assessments-secrets:/secrets:ro']

  svc-documents:
    <<: *service
    image: attestry/svc-documents:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: svc-documents } }
    volumes: ['svc-documents-secrets:/secrets:ro']

  svc-notify:
    <<: *service
    image: attestry/svc-notify:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: svc-notify } }
    volumes: ['svc-notify-secrets:/secrets:ro']

  # Makes the secrets on the first start. Each of the others can read only its own.
  secrets:
    image: attestry/attestry:0.1.0
    build: { <<: *build, args: { DEPLOYABLE: attestry } }
    command: [secrets, /secrets]
    user: '0'
    network_mode: none
    volumes:
      - gateway-secrets:/secrets/gateway
      - svc-vendors-secrets:/secrets/svc-vendors
      - svc-assessments-secrets:/secrets/svc-assessments
      - svc-documents-secrets:/secrets/svc-documents
      - svc-notify-secrets:/secrets/svc-notify
      - toolbox-secrets:/secrets/toolbox
      - postgres-secrets:/secrets/postgres
      - rabbitmq-secrets:/secrets/rabbitmq
      - minio-secrets:/secrets/minio

  # The `attestry` command: `docker compose run --rm toolbox --help`.
  toolbox:
    <<: *with-secrets
    image: attestry/attestry:0.1.0
    profiles: [toolbox]
    working_dir: /work
    volumes: ['toolbox-secrets:/secrets:ro', 'toolbox-work:/work']
    depends_on:
      postgres: { condition: service_healthy }
      minio: { condition: service_healthy }

  postgres:
    <<: *server
    image: postgres:18
    entrypoint: [sh, -ac, '. /secrets/secrets.env; exec docker-entrypoint.sh postgres']
    volumes:
      - postgres-secrets:/secrets:ro
      - postgres-data:/var/lib/postgresql
      - ./k8s/components/infrastructure/postgres-roles.sql:/docker-entrypoint-initdb.d/roles.sql:ro
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1], interval: 3s, start_period: 60s }

  rabbitmq:
    <<: *server
    image: rabbitmq:4.4
    # Its data is filed under its host name.
    hostname: rabbitmq
    entrypoint: [sh, -ac, '. /secrets/secrets.env; exec docker-entrypoint.sh rabbitmq-server']
    volumes: ['rabbitmq-secrets:/secrets:ro', 'rabbitmq-data:/var/lib/rabbitmq']
    healthcheck:
      { test: [CMD, bash, -c, ': </dev/tcp/127.0.0.1/5672'], interval: 3s, start_period: 60s }

  minio:
    <<: *server
    # MinIO's maintained fork, with the same settings and data. Its program has another name.
    image: pgsty/silo:RELEASE.2026-11-12T00-00-00Z
    entrypoint: [sh, -ac, '. /secrets/secrets.env; exec docker-entrypoint.sh server /data']
    environment: { MINIO_BROWSER: 'off', MINIO_UPDATE: 'off' }
    volumes: ['minio-secrets:/secrets:ro', 'minio-data:/data']
    healthcheck: { test: [CMD, mc, ready, local], interval: 3s, start_period: 60s }

  mailpit:
    image: axllent/mailpit:v1.33.1
    restart: unless-stopped
    command: [--database, /data/mail.db, --disable-version-check]
    ports: ['127.0.0.1:8025:8025']
    volumes: ['mailpit-data:/data']
    healthcheck: { test: [CMD, /mailpit, readyz], interval: 10s }

volumes:
  postgres-data:
  rabbitmq-data:
  minio-data:
  mailpit-data:
  toolbox-work:
  gateway-secrets:
  svc-vendors-secrets:
  svc-assessments-secrets:
  svc-documents-secrets:
  svc-notify-secrets:
  toolbox-secrets:
  postgres-secrets:
  rabbitmq-secrets:
  minio-secrets:
