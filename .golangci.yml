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
    - lll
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
    # Imports point one way, down the groups that docs/architecture.md draws.
    # A package name is a prefix unless it ends in $. Tests may reach across, to use real parts.
    depguard:
      rules:
        front-ends:
          list-mode: lax
          files: ["${base-path}/app/{desktop,cli}/**", "!$test"]
          deny:
            - { pkg: foothold/app/storage/store, desc: the window and the commands go through a use case }
            - { pkg: foothold/app/courses/library, desc: the window and the commands go through a use case }
            - { pkg: foothold/app/formats/table, desc: the window and the commands go through a use case }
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
        app-sharing:
          list-mode: lax
          files: ["${base-path}/app/sharing/**", "!$test"]
          deny:
            - &app-sample { pkg: foothold/app/sample, desc: a group imports only those below it }
        app-tutoring:
          list-mode: lax
          files: ["${base-path}/app/tutoring/**", "!$test"]
          deny:
            - *app-sample
            - &app-sharing { pkg: foothold/app/sharing, desc: a group imports only those below it }
        app-therapy:
          list-mode: lax
          files: ["${base-path}/app/therapy/**", "!$test"]
          deny:
            - *app-sample
            - *app-sharing
            - &app-tutoring { pkg: foothold/app/tutoring, desc: a group imports only those below it }
        app-authoring:
          list-mode: lax
          files: ["${base-path}/app/authoring/**", "!$test"]
          deny:
            - *app-sample
            - *app-sharing
            - *app-tutoring
            - &app-therapy { pkg: foothold/app/therapy, desc: a group imports only those below it }
        app-modelling:
          list-mode: lax
          files: ["${base-path}/app/modelling/**", "!$test"]
          deny:
            - *app-sample
            - *app-sharing
            - *app-tutoring
            - *app-therapy
            - &app-authoring { pkg: foothold/app/authoring, desc: a group imports only those below it }
        app-records:
          list-mode: lax
          files: ["${base-path}/app/records/**", "!$test"]
          deny:
            - *app-sample
            - *app-sharing
            - *app-tutoring
            - *app-therapy
            - *app-authoring
            - &app-modelling { pkg: foothold/app/modelling, desc: a group imports only those below it }
        app-courses:
          list-mode: lax
          files: ["${base-path}/app/courses/**", "!$test"]
          deny:
            - *app-sample
            - *app-sharing
            - *app-tutoring
            - *app-therapy
            - *app-authoring
            - *app-modelling
            - &app-records { pkg: foothold/app/records, desc: a group imports only those below it }
        app-formats:
          list-mode: lax
          files: ["${base-path}/app/formats/**", "!$test"]
          deny:
            - *app-sample
            - *app-sharing
            - *app-tutoring
            - *app-therapy
            - *app-authoring
            - *app-modelling
            - *app-records
            - &app-courses { pkg: foothold/app/courses, desc: a group imports only those below it }
        app-storage:
          list-mode: lax
          files: ["${base-path}/app/storage/**", "!$test"]
          deny:
            - *app-sample
            - *app-sharing
            - *app-tutoring
            - *app-therapy
            - *app-authoring
            - *app-modelling
            - *app-records
            - *app-courses
            - &app-formats { pkg: foothold/app/formats, desc: a group imports only those below it }
        engine-therapy:
          list-mode: lax
          files: ["${base-path}/engine/therapy/**", "!$test"]
          deny:
            - &engine-tutoring { pkg: foothold/engine/tutoring, desc: a group imports only those below it }
        engine-modelling:
          list-mode: lax
          files: ["${base-path}/engine/modelling/**", "!$test"]
          deny:
            - *engine-tutoring
            - &engine-therapy { pkg: foothold/engine/therapy, desc: a group imports only those below it }
        engine-learner:
          list-mode: lax
          files: ["${base-path}/engine/learner/**", "!$test"]
          deny:
            - *engine-tutoring
            - *engine-therapy
            - &engine-modelling { pkg: foothold/engine/modelling, desc: a group imports only those below it }
        engine-mastery:
          list-mode: lax
          files: ["${base-path}/engine/mastery/**", "!$test"]
          deny:
            - *engine-tutoring
            - *engine-therapy
            - *engine-modelling
            - &engine-learner { pkg: foothold/engine/learner, desc: a group imports only those below it }
        engine-record:
          list-mode: lax
          files: ["${base-path}/engine/record/**", "!$test"]
          deny:
            - *engine-tutoring
            - *engine-therapy
            - *engine-modelling
            - *engine-learner
            - &engine-mastery { pkg: foothold/engine/mastery, desc: a group imports only those below it }
        engine-content:
          list-mode: lax
          files: ["${base-path}/engine/content/**", "!$test"]
          deny:
            - *engine-tutoring
            - *engine-therapy
            - *engine-modelling
            - *engine-learner
            - *engine-mastery
            - &engine-record { pkg: foothold/engine/record, desc: a group imports only those below it }
        engine-bkt:
          list-mode: lax
          files: ["${base-path}/engine/bkt/**", "!$test"]
          deny:
            - *engine-tutoring
            - *engine-therapy
            - *engine-modelling
            - *engine-learner
            - *engine-mastery
            - *engine-record
            - &engine-content { pkg: foothold/engine/content, desc: a group imports only those below it }
        engine-base:
          list-mode: lax
          files: ["${base-path}/engine/base/**", "!$test"]
          deny:
            - *engine-tutoring
            - *engine-therapy
            - *engine-modelling
            - *engine-learner
            - *engine-mastery
            - *engine-record
            - *engine-content
            - &engine-bkt { pkg: foothold/engine/bkt, desc: a group imports only those below it }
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
            - { pkg: foothold/engine/base/test/, desc: only a test may panic on an error }
            - { pkg: foothold/engine/record/anylog, desc: it makes up logs for tests }
            - { pkg: foothold/engine/content/tex/anytex, desc: it makes up maths for tests }
        bbolt:
          list-mode: lax
          files: [$all, "!${base-path}/app/storage/store/**", "!$test"]
          deny:
            - { pkg: go.etcd.io/bbolt, desc: only app/storage/store opens the database }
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

    lll:
      line-length: 140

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
      # A struct tag cannot be broken, nor can a line of a test's input file.
      - linters: [lll]
        source: '`\w+:"'
      - linters: [lll]
        path: _test\.go$
      - linters: [errcheck]
        source: ^\s*defer .*\.Close\(\)$
      # A constant in a documented type is explained by its name.
      - linters: [revive]
        text: "^exported: exported const"
