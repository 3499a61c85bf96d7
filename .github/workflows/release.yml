# This workflow passes actionlint, but it has never been run on GitHub.
# A tag such as v0.2.0 makes a draft release. Started by hand, it leaves the files with the run.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    steps:
      - name: Install the tools that docs/build/image.md names
        run: |
          echo 'deb http://deb.debian.org/debian bookworm-backports main' \
            >/etc/apt/sources.list.d/backports.list
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3 \
            cpio device-tree-compiler dosfstools e2fsprogs fakeroot fdisk mtools xz-utils \
            gcc-aarch64-linux-gnu libc6-dev-arm64-cross make
          apt-get install --yes --no-install-recommends --target-release bookworm-backports \
            qemu-user qemu-system-arm
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - name: Build the image
        run: uv run hardware/make.py image
      - name: Gather the wheel, the image, its checksum and the list for Raspberry Pi Imager
        run: >
          uv run hardware/make.py release
          "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - name: Boot the image on an emulated Pi
        run: uv run hardware/make.py boot
      - uses: actions/upload-artifact@v4
        with:
          name: trololo-box
          path: build/release/
          compression-level: 0
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: boot-logs
          path: build/image/logs/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: trololo-box
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
