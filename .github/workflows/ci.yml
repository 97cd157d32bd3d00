name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python run.py test --all

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # A Linux build runs only on systems at least as new as the one that made it.
        os: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      HAS_WINDOWS_CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
      HAS_MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import tabletop; print(tabletop.__version__, end="")')"
      - if: runner.os == 'Linux'
        run: sudo packaging/linux/install-build-tools
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Unpack the Windows certificate
        if: runner.os == 'Windows' && env.HAS_WINDOWS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.pfx"
          echo "WINDOWS_CERTIFICATE_FILE=$RUNNER_TEMP/signing.pfx" >>"$GITHUB_ENV"
      - name: Put the macOS certificate in a keychain
        if: runner.os == 'macOS' && env.HAS_MACOS_CERTIFICATE == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          chain="$RUNNER_TEMP/signing.keychain-db"
          key="$(uuidgen)"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$key" "$chain"
          security set-keychain-settings -t 3600 "$chain"
          security unlock-keychain -p "$key" "$chain"
          security import "$RUNNER_TEMP/signing.p12" -k "$chain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$chain" >/dev/null
          security list-keychains -d user -s "$chain"
          identity="$(security find-identity -v -p codesigning "$chain" | awk 'NR == 1 { print $2 }')"
          echo "MACOS_SIGNING_IDENTITY=$identity" >>"$GITHUB_ENV"
      - name: Build and self-test
        env:
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: python packaging/build.py
      - if: runner.os == 'Linux'
        run: python packaging/check_wheel.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
