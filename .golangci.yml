version: "2"

run:
  build-tags: [window]
  allow-serial-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt:
      module-path: foothold
    goimports:
      local-prefixes: [foothold]

linters:
  default: none
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errcheck
    - errorlint
    - exhaustive
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - govet
    - ineffassign
    - modernize
    - nilnesserr
    - nolintlint
    - revive
    - staticcheck
    - unconvert
    - unparam
    - unused
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # Imports point one way: desktop and cli -> app and its use cases -> store, library, exchange, paper -> engine.
    # A package name is a prefix unless it ends in $. Tests may reach across, to use real parts.
    depguard:
      rules:
        front-ends:
          list-mode: lax
          files: ["${base-path}/app/{desktop,cli}/**", "!$test"]
          deny:
            - { pkg: foothold/app/store, desc: the window and the commands go through a use case }
            - { pkg: foothold/app/library, desc: the window and the commands go through a use case }
            - { pkg: foothold/app/exchange, desc: the window and the commands go through a use case }
            - { pkg: foothold/app/paper, desc: the window and the commands go through a use case }
        desktop:
          list-mode: lax
          files: ["${base-path}/app/desktop/**", "!$test"]
          deny:
            - { pkg: foothold/app/cli, desc: what the window and the commands share belongs in a use case }
        cli:
          list-mode: lax
          files: ["${base-path}/app/cli/**", "!$test"]
          deny:
            - { pkg: foothold/app/desktop, desc: what the window and the commands share belongs in a use case }
        app:
          list-mode: lax
          files: ["${base-path}/app/**", "!${base-path}/app/{desktop,cli}/**", "!$test"]
          deny:
            - { pkg: foothold/app/desktop, desc: nothing under app knows who calls it }
            - { pkg: foothold/app/cli, desc: nothing under app knows who calls it }
        use-cases:
          list-mode: lax
          files: ["${base-path}/app/*/**", "!${base-path}/app/{desktop,cli}/**", "!$test"]
          deny:
            - { pkg: foothold/app$, desc: app assembles these packages and so cannot be imported by them }
        store:
          list-mode: lax
          files: ["${base-path}/app/store/**", "!$test"]
          allow: [foothold/engine/, foothold/app/store]
          deny: &only-engine
            - { pkg: foothold/, desc: "store, library, exchange and paper build on the engine alone" }
        library:
          list-mode: lax
          files: ["${base-path}/app/library/**", "!$test"]
          allow: [foothold/engine/, foothold/app/library]
          deny: *only-engine
        exchange:
          list-mode: lax
          files: ["${base-path}/app/exchange/**", "!$test"]
          allow: [foothold/engine/, foothold/app/exchange]
          deny: *only-engine
        paper:
          list-mode: lax
          files: ["${base-path}/app/paper/**", "!$test"]
          allow: [foothold/engine/, foothold/app/paper]
          deny: *only-engine
        engine:
          list-mode: lax
          files: ["${base-path}/engine/**"]
          deny:
            - { pkg: foothold/app, desc: the engine knows nothing of the app }
        pure-engine:
          list-mode: lax
          files: ["${base-path}/engine/**", "!$test"]
          allow: [net/url$, golang.org/x/sys/cpu$] # one only parses text, the other only reads feature flags
          deny:
            - { pkg: os, desc: the engine touches no disk or process }
            - { pkg: io/ioutil, desc: the engine touches no disk or process }
            - { pkg: syscall, desc: the engine touches no disk or process }
            - { pkg: golang.org/x/sys, desc: the engine touches no disk or process }
            - { pkg: net, desc: the engine touches no network }
            - { pkg: crypto/rand, desc: take a seeded math/rand/v2 source as an argument }
            - { pkg: math/rand$, desc: take a seeded math/rand/v2 source as an argument }
        runner-needs-only-the-standard-library:
          list-mode: strict
          files: ["${base-path}/build/**"]
          allow: [$gostd]
        test-helpers:
          list-mode: lax
          files: [$all, "!$test"]
          deny:
            - { pkg: foothold/engine/test/, desc: only a test may panic on an error }
        bbolt:
          list-mode: lax
          files: [$all, "!${base-path}/app/store/**", "!$test"]
          deny:
            - { pkg: go.etcd.io/bbolt, desc: only app/store opens the database }
        wails:
          list-mode: lax
          files: ["${base-path}/*/**", "!${base-path}/app/desktop/**"]
          deny:
            - { pkg: github.com/wailsapp/, desc: only app/desktop and main know about the window }

    errcheck:
      check-type-assertions: true
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]

    exhaustive:
      default-signifies-exhaustive: true

    # Applies to the engine alone; see the exclusions.
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTicker|NewTimer|Local|LoadLocation)$
          msg: the engine has no clock; take the time as an argument
        - pattern: ^rand\.(N|(Int|Uint)(32|64)?N?|(Exp|Norm)?Float(32|64)|Perm|Shuffle)$
          msg: the engine has no global randomness; take a seeded source as an argument

    gocognit:
      min-complexity: 20

    gocritic:
      enabled-tags: [diagnostic]
      disabled-checks: [commentedOutCode, sloppyReassign] # formulas in comments are not code

    govet:
      enable-all: true
      disable: [fieldalignment, shadow]

    nolintlint:
      require-explanation: true
      require-specific: true

    revive:
      enable-default-rules: true
      rules:
        - name: error-strings # errors are sentences for people
          disabled: true
        - name: early-return
        - name: file-length-limit
          arguments: [{ max: 400 }]

    staticcheck:
      # ST1005: errors are sentences for people. The other four repeat revive's rules on comments.
      checks: [all, -ST1005, -ST1000, -ST1020, -ST1021, -ST1022]

  exclusions:
    rules:
      - linters: [forbidigo]
        path-except: ^engine/
      - linters: [forbidigo, gocognit, unparam]
        path: _test\.go$
      - linters: [errcheck]
        source: ^\s*defer .*\.Close\(\)$
      # A binding is explained by the use case of the same name.
      - linters: [revive]
        path: ^app/desktop/
        text: "^exported: exported method"
      # A constant in a documented type is explained by its name.
      - linters: [revive]
        text: "^exported: exported const"
