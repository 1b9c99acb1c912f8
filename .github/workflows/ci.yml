name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: docker build --tag order-and-chaos .
      - name: Play a move in the image
        run: echo c3x | docker run --rm --interactive order-and-chaos play | grep 'The AI plays'
      - name: Open a database in the image
        run: |
          docker run --rm --entrypoint java order-and-chaos -cp order-and-chaos.jar orderandchaos.cli.Rehearsal
          docker run --rm order-and-chaos check | grep '^ok *database'
