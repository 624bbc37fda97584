name: Desktop app

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: desktop-${{ github.ref }}
  cancel-in-progress: true

jobs:
  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Fetch Electron, so that the smoke test is not skipped
        run: node node_modules/electron/install.js
      - name: Install Chromium, in which the same steps run against the stand-in
        run: node scripts/install-chromium.ts

      - name: Smoke test, on a virtual display
        if: runner.os == 'Linux'
        # Ubuntu denies Chromium's sandbox to a program with no AppArmor profile, which only the .deb installs.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run -a npx vitest run test/e2e/desktop-app.test.ts
      - name: Smoke test
        if: runner.os != 'Linux'
        run: npx vitest run test/e2e/desktop-app.test.ts

      - name: Install the command from its tarball and from git
        if: runner.os == 'Linux'
        run: node scripts/check-install.ts

      - name: Build the installers, unsigned
        run: npx electron-builder --publish never
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: copytaster-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
