# What all ten share. Each folder in base gives these its own name, labels and image.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, scaling.yaml, network-policy.yaml]
