# A tag such as v0.2.0 builds every package, publishes them as a release, and publishes the site to Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  packages:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid --package polyfall | sed 's/.*[#@]//')"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/package packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages
      - run: unzip -q packages/polyfall-site-*.zip && mv polyfall-site-* site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  macos:
    needs: packages
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - run: unzip -q packages/polyfall-site-*.zip && mv polyfall-site-* dist
      - run: packaging/macos/make-app macos dist/LICENSE-THIRD-PARTY.txt
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: macos

  release:
    needs: [packages, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages*
          merge-multiple: true
      - run: sha256sum polyfall* >SHA256SUMS
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          notes="[What has changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
          gh release create "$GITHUB_REF_NAME" --verify-tag --title "Polyfall ${GITHUB_REF_NAME#v}" --notes "$notes" polyfall* SHA256SUMS

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
