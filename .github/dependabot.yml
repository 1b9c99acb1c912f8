version: 2
updates:
  - package-ecosystem: maven
    directory: /
    schedule:
      interval: monthly
    ignore:
      # These follow JDA's own versions.
      - dependency-name: com.squareup.okhttp3:*
      - dependency-name: com.neovisionaries:*
      # Later versions need Java 21.
      - dependency-name: com.google.errorprone:*
        versions: [">= 2.43"]
      # jqwik runs on JUnit 5's platform.
      - dependency-name: org.junit:*
        update-types: [version-update:semver-major]
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
  - package-ecosystem: docker
    directory: /
    schedule:
      interval: monthly
    ignore:
      # The image runs the oldest Java that the bot supports.
      - dependency-name: eclipse-temurin
        update-types: [version-update:semver-major]
