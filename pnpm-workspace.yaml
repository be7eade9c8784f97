packages:
  - packages/*
allowBuilds:
  esbuild: false
engineStrict: true
overrides:
  # boardgame.io asks for Koa 2's types, and two versions of them cannot be in one program.
  "@types/koa": ^3
