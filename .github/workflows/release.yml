# Publishes the site to GitHub Pages, and the release archive, when a version is tagged.
# It is linted, and has never been run. Set the repository's Pages source to "GitHub Actions" first,
# and let its `github-pages` environment deploy from tags.
name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo xtask dist && cargo xtask site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - run: gh release create "$GITHUB_REF_NAME" target/dist/memo-*.tar.gz --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
