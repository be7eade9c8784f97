packages:
  - packages/*
allowBuilds:
  esbuild: false
engineStrict: true
