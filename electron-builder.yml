appId: org.copytaster.desk
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: packaging
icon: packaging/icon.png
publish: null

# Vite bundles all but better-sqlite3 and piscina. Their binaries are Node-API, so nothing is rebuilt.
files:
  - dist/**
  - '!node_modules/better-sqlite3/{deps,src,build}/**'
  - '!node_modules/node-addon-api/**'
npmRebuild: false
# Worker threads start from real files.
asarUnpack:
  - dist/**
  - node_modules/**
# The app's package.json stays in the archive, so the unpacked files need their own to be loaded as ES modules.
extraResources:
  - { from: packaging/unpacked-package.json, to: app.asar.unpacked/package.json }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # The app keeps no login in a cookie, and encrypting cookies would prompt for the Keychain at startup.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Changing fuses breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

protocols:
  - name: Feeds and calendars
    schemes: [feed, webcal]
    role: Viewer

win:
  target: [{ target: nsis, arch: [x64, arm64] }]
nsis:
  # Installs for one user, with no administrator's rights. Uninstalling leaves the store.
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
  installerLanguages: [en_US, de_DE, fr_FR, es_ES]

mac:
  target: [{ target: dmg, arch: [arm64, x64] }]
  category: public.app-category.news

linux:
  target: [deb]
  # Names the .desktop file after `desktopName` in package.json, which Electron uses as the Wayland app ID.
  syncDesktopName: true
  category: Network;News
  synopsis: A workbench for newsrooms
  # A Debian package must name both. Whoever distributes one puts their own here.
  maintainer: The Copytaster maintainers <maintainers@copytaster.example>
extraMetadata:
  homepage: https://copytaster.example
