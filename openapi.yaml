# Generated from the code by `make openapi`. Do not edit.
openapi: 3.1.0
info:
  title: Solitaire
  version: 2.0.0
  description: |
    Deals, referees and stores games of solitaire. `GET /v2/variants` lists them.

    Start with `POST /v2/games`. With no token it starts a player too; send the `token` from its reply
    as `Authorization: Bearer <token>` from then on. Draw `piles`, offer `legal_moves`, and post the
    one chosen: a client needs no rules of its own.

    Every error is `application/problem+json` with a stable `code` and a `detail` to show to a person.
    Send `If-Match` to refuse a change to a game that has moved on, and `Idempotency-Key` to make a
    retry safe. In a request, null is the same as left out, unless the field says otherwise.

    Any list of names may grow, such as the variants, their options, the kinds of pile and the problem
    codes. So each is a plain string here, with today's values in its description.

    **To try it at `/docs`:**

    1. Open `POST /v2/games` and press **Execute**. Copy `id` and `token` from the reply.
    2. Press **Authorize** and paste the token under `playerToken`. This browser keeps it until you
       press **Logout** there.
    3. Run the other examples from the top down, with the `id` or `link_code` that an earlier reply
       gave. Leave each `DELETE` until last. `finish` is refused until a game is all but won,
       `events` unless it is offline, and `practice` until the attempt is over. Identities need a real
       ID token, and the feed and the `/v2/admin` routes need the operator's tokens.
  license:
    name: MIT
    identifier: MIT
servers:
- url: /
  description: The server that this document came from.
tags:
- name: games
  description: Deal, read and delete games.
- name: hints
  description: Ask the solver.
- name: moves
  description: Play a game.
- name: reviews
  description: Learn from a game.
- name: analysis
  description: Advice on a position from anywhere.
- name: challenges
  description: One deal for many players, with a leaderboard.
- name: packs
  description: The operator's levels, and your stars in them.
- name: players
  description: Players and their records.
- name: tokens
  description: Sign in, and add or remove a device.
- name: privacy
  description: Export or delete all that is stored about you.
- name: feed
  description: For your own server, to award coins and badges. 404 without a read token.
- name: service
  description: The games on offer, and health checks.
- name: admin
  description: Inspect any player and their games. 404 unless the server has an admin token.
- name: referee
  description: Hold events and watch over leaderboards, as an admin.
- name: dailies
  description: Set the rules of each game's daily, as an admin.
- name: publishing
  description: Publish packs of levels, as an admin.
- name: variants
  description: Add games and choose which are offered, as an admin.
paths:
  /v2/games:
    post:
      operationId: createGame
      summary: Deal a game
      description: |-
        The deal is random unless `seed` or `deck` is given; `winnable` asks for a random one that the
        solver has won, and so does `difficulty`. With a seed or a deck, `moves` are played from the
        deal, which imports an export. Without a token this also starts a player, and the reply carries
        its `token`.
      tags: [games]
      security:
      - playerToken: []
      - {}
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              variant: klondike
              seed: '1'
              options:
                draw: 3
      responses:
        '201':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 0
                move_count: 0
                score: 0
                redeals_left: null
                hints_used: 0
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: false
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 24, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: []}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: []}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 6, cards: [AS]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: spades, count: 1}
                safe_moves:
                - {from: column7, to: spades, count: 1}
                played: []
                undone: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
          links:
            getGame:
              operationId: getGame
              parameters:
                id: $response.body#/id
            deleteGame:
              operationId: deleteGame
              parameters:
                id: $response.body#/id
            getHistory:
              operationId: getHistory
              parameters:
                id: $response.body#/id
            exportGame:
              operationId: exportGame
              parameters:
                id: $response.body#/id
            getHint:
              operationId: getHint
              parameters:
                id: $response.body#/id
            getSolution:
              operationId: getSolution
              parameters:
                id: $response.body#/id
            makeMove:
              operationId: makeMove
              parameters:
                id: $response.body#/id
            makeMoves:
              operationId: makeMoves
              parameters:
                id: $response.body#/id
            undo:
              operationId: undo
              parameters:
                id: $response.body#/id
            redo:
              operationId: redo
              parameters:
                id: $response.body#/id
            restart:
              operationId: restart
              parameters:
                id: $response.body#/id
            finish:
              operationId: finish
              parameters:
                id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                id: $response.body#/id
            syncEvents:
              operationId: syncEvents
              parameters:
                id: $response.body#/id
            getReview:
              operationId: getReview
              parameters:
                id: $response.body#/id
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '409':
          description: '`game_over`: The game is won or resigned. `history_full`: The game already holds
            10,000 events, or its player all that one may store. `illegal_move`: The rules forbid the
            move; `reason` names the rule. `not_offered`: The operator has stopped offering this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                not_offered:
                  $ref: '#/components/examples/not_offered'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    get:
      operationId: listGames
      summary: List your games
      description: Without their piles. The game to resume is the first with `unfinished=true&order=last_played`.
      tags: [games]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: status
        description: 'Only games with this status. Today: `playing`, `won`, `lost`, `resigned`.'
        schema:
          type: string
          x-known-values: [playing, won, lost, resigned]
        required: false
      - in: query
        name: variant
        description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
          `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
          `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
          `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
          `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
        schema:
          type: string
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        required: false
      - in: query
        name: unfinished
        description: 'True: `playing` and `lost`, but no offline deal that is not started. False: `won`
          and `resigned`.'
        schema:
          type: boolean
        required: false
      - in: query
        name: started
        description: 'True: only games with an event. False: the rest.'
        schema:
          type: boolean
        required: false
      - in: query
        name: order
        description: '`newest` deal first, the default; or the game that changed last first. Today: `newest`,
          `last_played`.'
        schema:
          type: string
          x-known-values: [newest, last_played]
        required: false
      responses:
        '200':
          description: A page of games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal: null
                  allow:
                    undo: true
                    hints: all
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  par: null
                  stars: null
                  practice: false
                  counts_for_record: false
                  offline: false
                  seed: '1'
                  deal_number: null
                  deal_is_secret: false
                  status: playing
                  version: 5
                  move_count: 3
                  score: 15
                  redeals_left: null
                  hints_used: 1
                  undos_used: 1
                  play_seconds: 0
                  timed: true
                  created_at: '2026-12-25T10:00:00Z'
                  updated_at: '2026-12-25T10:00:00Z'
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/offline-deals:
    post:
      operationId: takeOfflineDeals
      summary: Deal several offline games
      description: |-
        Each is as `POST /games` deals it with `offline`. All are dealt, or none. A winnable one takes a
        search, so allow a second or two for each.
      tags: [games]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfflineDealsRequest'
            example:
              deals:
              - variant: golf
      responses:
        '201':
          description: The games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OfflineDeals'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: golf
                  options:
                    wraps: false
                  goal: null
                  allow:
                    undo: true
                    hints: all
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  par: null
                  stars: null
                  practice: false
                  counts_for_record: true
                  offline: true
                  seed: '1'
                  deal_number: null
                  deal_is_secret: false
                  status: playing
                  version: 0
                  move_count: 0
                  score: null
                  redeals_left: null
                  hints_used: 0
                  undos_used: 0
                  play_seconds: 0
                  timed: true
                  created_at: '2026-12-25T10:00:00Z'
                  updated_at: '2026-12-25T10:00:00Z'
                  deck: [4D, 8S, TC, AC, JH, TD, QD, 9H, AH, JC, 6C, JD, 5D, 7D, 7S, 3D, 5S, 2C, QS, 9C,
                    9D, TH, 8C, 5H, 7H, JS, 6S, AS, 2D, KH, 3C, 8D, 4H, 7C, 4C, 8H, TS, 9S, 6D, 2S, QH,
                    6H, 5C, AD, 3S, KS, KD, 4S, KC, 3H, QC, 2H]
                  definition:
                    id: golf
                    name: Golf
                    columns:
                      sizes: [5, 5, 5, 5, 5, 5, 5]
                      build: none
                      empty: none
                    stock:
                      to: foundation
                    foundations:
                      build: neighbours
                      start: dealt
                    options:
                      wraps: [false, true]
                  progress: null
                  can_undo: false
                  can_redo: false
                  can_finish: false
                  piles:
                  - {id: stock, kind: stock, face_down: 16, cards: []}
                  - {id: foundation, kind: foundation, face_down: 0, cards: [8H]}
                  - {id: column1, kind: column, face_down: 0, cards: [4D, 9H, 7S, TH, 2D]}
                  - {id: column2, kind: column, face_down: 0, cards: [8S, AH, 3D, 8C, KH]}
                  - {id: column3, kind: column, face_down: 0, cards: [TC, JC, 5S, 5H, 3C]}
                  - {id: column4, kind: column, face_down: 0, cards: [AC, 6C, 2C, 7H, 8D]}
                  - {id: column5, kind: column, face_down: 0, cards: [JH, JD, QS, JS, 4H]}
                  - {id: column6, kind: column, face_down: 0, cards: [TD, 5D, 9C, 6S, 7C]}
                  - {id: column7, kind: column, face_down: 0, cards: [QD, 7D, 9D, AS, 4C]}
                  legal_moves:
                  - {from: stock, to: foundation, count: 1}
                  - {from: column6, to: foundation, count: 1}
                  safe_moves: []
                  played: []
                  undone: []
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '409':
          description: '`history_full`: The game already holds 10,000 events, or its player all that one
            may store. `not_offered`: The operator has stopped offering this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                history_full:
                  $ref: '#/components/examples/history_full'
                not_offered:
                  $ref: '#/components/examples/not_offered'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/games/{id}:
    get:
      operationId: getGame
      summary: Read a game
      description: The table now or, with `version`, as it was then.
      tags: [games]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: version
        description: 'An earlier `version` of the game. Left out: the latest.'
        schema:
          type: integer
          minimum: 0
          maximum: 10001
        required: false
      - in: header
        name: If-None-Match
        description: Answer 304 if the reply would still have this ETag.
        schema:
          type: string
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 5
                move_count: 3
                score: 15
                redeals_left: null
                hints_used: 1
                undos_used: 1
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: true
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 18, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: [2D, KH, 3C, 8D, 4H, 7C]}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 5, cards: [6S]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: column3, count: 1}
                safe_moves: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '304':
          description: It has not changed.
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
    delete:
      operationId: deleteGame
      summary: Delete a game
      description: Removes it and its history for good, whatever its status.
      tags: [games]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/games/{id}/history:
    get:
      operationId: getHistory
      summary: Read a game's history
      description: |-
        Every event, oldest first, with what it did. Moves that were undone stay in it. A page ends
        early at about 1 MB, but holds at least one event.
      tags: [games]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of events.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                items:
                - version: 1
                  type: move
                  move: {from: column7, to: spades, count: 1}
                  steps: null
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: column7
                    to: spades
                    count: 1
                    cards: [AS]
                    turned_up: 6S
                    pillows: []
                    effects:
                    - type: move
                      from: column7
                      to: spades
                      cards: [AS]
                    - type: turn_up
                      from: column7
                      to: column7
                      cards: [6S]
                  undone: []
                - version: 2
                  type: move
                  move: {from: stock, to: waste, count: 3}
                  steps: null
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [2D, KH, 3C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [2D, KH, 3C]
                  undone: []
                - version: 3
                  type: move
                  move: {from: stock, to: waste, count: 3}
                  steps: null
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [8D, 4H, 7C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [8D, 4H, 7C]
                  undone: []
                - version: 4
                  type: undo
                  move: null
                  steps: 1
                  at: '2026-12-25T10:00:00Z'
                  played: []
                  undone:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [8D, 4H, 7C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [8D, 4H, 7C]
                - version: 5
                  type: redo
                  move: null
                  steps: 1
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [8D, 4H, 7C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [8D, 4H, 7C]
                  undone: []
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/export:
    get:
      operationId: exportGame
      summary: Export a game
      description: The deal and the moves in effect. Post it to `/v2/games` on any server to get the same
        table.
      tags: [games]
      security:
      - playerToken: []
      responses:
        '200':
          description: A body that `POST /v2/games` accepts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              example:
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                seed: '1'
                moves:
                - {from: column7, to: spades, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`deal_is_secret`: The reply would give a secret deal away.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                deal_is_secret:
                  $ref: '#/components/examples/deal_is_secret'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/hint:
    get:
      operationId: getHint
      summary: Ask for a hint
      description: |-
        With the verdict `winnable`, following the hints wins in `moves_to_win` moves. `unwinnable` is
        a proof, and `undos_to_winnable` is then the way back. With `unknown` the move is a best guess,
        and a game whose losses can seldom be proven gives the way back all the same.
        A `fair` hint uses only cards that the player has seen, and gives its `win_chance`.
        Asking never changes `version`, and counts in `hints_used` from the next version on.
      tags: [hints]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: mode
        description: '`perfect` looks at the real deal; `fair` only at cards the player has seen. Today:
          `perfect`, `fair`.'
        schema:
          type: string
          default: perfect
          x-known-values: [perfect, fair]
        required: false
      responses:
        '200':
          description: The hint.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              example:
                move: {from: column7, to: spades, count: 1}
                messages:
                - key: game.card_to
                  params:
                    card: AS
                    pile: column7
                    target: spades
                - key: game.turns_up_card
                  params:
                    pile: column7
                verdict: winnable
                moves_to_win: 104
                undos_to_winnable: null
                win_chance: 1.0
                explanation: Move the A♠ from column 7 to the spades foundation. This turns up a card
                  in column 7.
                version: 0
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`hints_disabled`: The operator, or the game''s `allow`, forbids this kind of hint.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                hints_disabled:
                  $ref: '#/components/examples/hints_disabled'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/solution:
    get:
      operationId: getSolution
      summary: Ask for a whole winning line
      description: |-
        From the latest position, or from `version`. A whole line spells the deal out, so this is
        refused while the deal is secret. It counts as a hint.
      tags: [hints]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: version
        description: 'An earlier `version` of the game. Left out: the latest.'
        schema:
          type: integer
          minimum: 0
          maximum: 10001
        required: false
      responses:
        '200':
          description: The solver's answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              example:
                verdict: winnable
                moves:
                - {from: column7, to: spades, count: 1}
                - {from: column3, to: column5, count: 1}
                - {from: column3, to: hearts, count: 1}
                - {from: column2, to: column3, count: 1}
                - {from: column2, to: column3, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: column1, count: 1}
                - {from: waste, to: column2, count: 1}
                - {from: column4, to: column2, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: spades, count: 1}
                - {from: waste, to: column4, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: column4, count: 1}
                - {from: column1, to: column4, count: 2}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: column1, count: 1}
                - {from: waste, to: spades, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: hearts, count: 1}
                - {from: waste, to: stock, count: 16}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: column1, count: 1}
                - {from: column6, to: column1, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: hearts, count: 1}
                - {from: stock, to: waste, count: 1}
                - {from: waste, to: stock, count: 14}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: hearts, count: 1}
                - {from: column6, to: hearts, count: 1}
                - {from: column5, to: column6, count: 2}
                - {from: waste, to: column5, count: 1}
                - {from: waste, to: column4, count: 1}
                - {from: column7, to: column6, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: hearts, count: 1}
                - {from: column7, to: hearts, count: 1}
                - {from: column5, to: column7, count: 2}
                - {from: column4, to: column7, count: 6}
                - {from: column7, to: column4, count: 9}
                - {from: column7, to: column5, count: 1}
                - {from: column7, to: column6, count: 1}
                - {from: column4, to: column7, count: 10}
                - {from: column4, to: clubs, count: 1}
                - {from: column5, to: clubs, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: spades, count: 1}
                - {from: waste, to: column4, count: 1}
                - {from: waste, to: diamonds, count: 1}
                - {from: column7, to: diamonds, count: 1}
                - {from: column7, to: clubs, count: 1}
                - {from: column5, to: diamonds, count: 1}
                - {from: column7, to: diamonds, count: 1}
                - {from: column6, to: diamonds, count: 1}
                - {from: stock, to: waste, count: 2}
                - {from: waste, to: column4, count: 1}
                - {from: waste, to: stock, count: 6}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: hearts, count: 1}
                - {from: waste, to: clubs, count: 1}
                - {from: column7, to: clubs, count: 1}
                - {from: column5, to: clubs, count: 1}
                - {from: column7, to: diamonds, count: 1}
                - {from: waste, to: clubs, count: 1}
                - {from: column6, to: column3, count: 2}
                - {from: column6, to: clubs, count: 1}
                - {from: column3, to: column6, count: 3}
                - {from: column3, to: hearts, count: 1}
                - {from: column6, to: column3, count: 4}
                - {from: column6, to: spades, count: 1}
                - {from: column3, to: spades, count: 1}
                - {from: column7, to: spades, count: 1}
                - {from: column3, to: diamonds, count: 1}
                - {from: column3, to: spades, count: 1}
                - {from: column7, to: diamonds, count: 1}
                - {from: column7, to: clubs, count: 1}
                - {from: column3, to: diamonds, count: 1}
                - {from: column3, to: clubs, count: 1}
                - {from: column7, to: hearts, count: 1}
                - {from: column7, to: clubs, count: 1}
                - {from: column4, to: clubs, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: clubs, count: 1}
                - {from: waste, to: spades, count: 1}
                - {from: column5, to: hearts, count: 1}
                - {from: column6, to: column2, count: 1}
                - {from: column6, to: diamonds, count: 1}
                - {from: column2, to: diamonds, count: 1}
                - {from: column7, to: diamonds, count: 1}
                - {from: waste, to: spades, count: 1}
                - {from: column1, to: spades, count: 1}
                - {from: column2, to: spades, count: 1}
                - {from: column1, to: hearts, count: 1}
                - {from: column1, to: spades, count: 1}
                - {from: column4, to: diamonds, count: 1}
                - {from: column2, to: hearts, count: 1}
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`hints_disabled`: The operator, or the game''s `allow`, forbids this kind of hint.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                hints_disabled:
                  $ref: '#/components/examples/hints_disabled'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`deal_is_secret`: The reply would give a secret deal away.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                deal_is_secret:
                  $ref: '#/components/examples/deal_is_secret'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/moves:
    post:
      operationId: makeMove
      summary: Make a move
      description: |-
        Moves the top `count` cards of one pile to another. Drawing is `stock` to `waste`, and turning
        the waste over is `waste` to `stock`. The move is on disk before the reply is sent.
      tags: [moves]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      - in: header
        name: Seconds-Ago
        description: How long ago the player made this change. Over 2, the game is no longer `timed`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,12}(\.[0-9]+)?$
          example: '0'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            example: {from: column7, to: spades, count: 1}
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 1
                move_count: 1
                score: 15
                redeals_left: null
                hints_used: 1
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: true
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 24, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: []}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 5, cards: [6S]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: column3, count: 1}
                safe_moves: []
                played:
                - from: column7
                  to: spades
                  count: 1
                  cards: [AS]
                  turned_up: 6S
                  pillows: []
                  effects:
                  - type: move
                    from: column7
                    to: spades
                    cards: [AS]
                  - type: turn_up
                    from: column7
                    to: column7
                    cards: [6S]
                undone: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is won or resigned. `history_full`: The game already holds
            10,000 events, or its player all that one may store. `illegal_move`: The rules forbid the
            move; `reason` names the rule.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/moves/batch:
    post:
      operationId: makeMoves
      summary: Make several moves
      description: |-
        All of them or none. An error gives the `index` of the move that failed. While the deal is
        secret, a move that depends on a card which the batch itself would show for the first time is
        refused, with the reason `unseen_card`.
      tags: [moves]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      - in: header
        name: Seconds-Ago
        description: How long ago the player made this change. Over 2, the game is no longer `timed`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,12}(\.[0-9]+)?$
          example: '0'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            example:
              moves:
              - from: stock
                to: waste
              - from: stock
                to: waste
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 3
                move_count: 3
                score: 15
                redeals_left: null
                hints_used: 1
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: true
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 18, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: [2D, KH, 3C, 8D, 4H, 7C]}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 5, cards: [6S]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: column3, count: 1}
                safe_moves: []
                played:
                - from: stock
                  to: waste
                  count: 3
                  cards: [2D, KH, 3C]
                  turned_up: null
                  pillows: []
                  effects:
                  - type: move
                    from: stock
                    to: waste
                    cards: [2D, KH, 3C]
                - from: stock
                  to: waste
                  count: 3
                  cards: [8D, 4H, 7C]
                  turned_up: null
                  pillows: []
                  effects:
                  - type: move
                    from: stock
                    to: waste
                    cards: [8D, 4H, 7C]
                undone: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is won or resigned. `history_full`: The game already holds
            10,000 events, or its player all that one may store. `illegal_move`: The rules forbid the
            move; `reason` names the rule.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/undo:
    post:
      operationId: undo
      summary: Undo moves
      description: Takes back whole moves, with their score, turned cards and pillows.
      tags: [moves]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      - in: header
        name: Seconds-Ago
        description: How long ago the player made this change. Over 2, the game is no longer `timed`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,12}(\.[0-9]+)?$
          example: '0'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Steps'
            example:
              steps: 1
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 4
                move_count: 2
                score: 15
                redeals_left: null
                hints_used: 1
                undos_used: 1
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: true
                can_redo: true
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 21, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: [2D, KH, 3C]}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 5, cards: [6S]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: waste, to: column1, count: 1}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: column3, count: 1}
                safe_moves: []
                played: []
                undone:
                - from: stock
                  to: waste
                  count: 3
                  cards: [8D, 4H, 7C]
                  turned_up: null
                  pillows: []
                  effects:
                  - type: move
                    from: stock
                    to: waste
                    cards: [8D, 4H, 7C]
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`undo_disabled`: The game''s `allow` forbids undo and restart.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                undo_disabled:
                  $ref: '#/components/examples/undo_disabled'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is won or resigned. `history_full`: The game already holds
            10,000 events, or its player all that one may store. `nothing_to_undo`: Fewer moves are in
            effect than `steps`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
                nothing_to_undo:
                  $ref: '#/components/examples/nothing_to_undo'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/redo:
    post:
      operationId: redo
      summary: Redo moves
      description: Makes undone moves again. A new move clears what could be redone.
      tags: [moves]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      - in: header
        name: Seconds-Ago
        description: How long ago the player made this change. Over 2, the game is no longer `timed`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,12}(\.[0-9]+)?$
          example: '0'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Steps'
            example:
              steps: 1
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 5
                move_count: 3
                score: 15
                redeals_left: null
                hints_used: 1
                undos_used: 1
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: true
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 18, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: [2D, KH, 3C, 8D, 4H, 7C]}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 5, cards: [6S]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: column3, count: 1}
                safe_moves: []
                played:
                - from: stock
                  to: waste
                  count: 3
                  cards: [8D, 4H, 7C]
                  turned_up: null
                  pillows: []
                  effects:
                  - type: move
                    from: stock
                    to: waste
                    cards: [8D, 4H, 7C]
                undone: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is won or resigned. `history_full`: The game already holds
            10,000 events, or its player all that one may store. `nothing_to_redo`: Fewer moves were undone
            than `steps`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
                nothing_to_redo:
                  $ref: '#/components/examples/nothing_to_redo'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/restart:
    post:
      operationId: restart
      summary: Go back to the deal
      description: Undoes every move. They can be redone.
      tags: [moves]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      - in: header
        name: Seconds-Ago
        description: How long ago the player made this change. Over 2, the game is no longer `timed`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,12}(\.[0-9]+)?$
          example: '0'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 6
                move_count: 0
                score: 0
                redeals_left: null
                hints_used: 1
                undos_used: 2
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: false
                can_redo: true
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 24, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: []}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: []}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 6, cards: [AS]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: spades, count: 1}
                safe_moves:
                - {from: column7, to: spades, count: 1}
                played: []
                undone:
                - from: stock
                  to: waste
                  count: 3
                  cards: [8D, 4H, 7C]
                  turned_up: null
                  pillows: []
                  effects:
                  - type: move
                    from: stock
                    to: waste
                    cards: [8D, 4H, 7C]
                - from: stock
                  to: waste
                  count: 3
                  cards: [2D, KH, 3C]
                  turned_up: null
                  pillows: []
                  effects:
                  - type: move
                    from: stock
                    to: waste
                    cards: [2D, KH, 3C]
                - from: column7
                  to: spades
                  count: 1
                  cards: [AS]
                  turned_up: 6S
                  pillows: []
                  effects:
                  - type: move
                    from: column7
                    to: spades
                    cards: [AS]
                  - type: turn_up
                    from: column7
                    to: column7
                    cards: [6S]
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`undo_disabled`: The game''s `allow` forbids undo and restart.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                undo_disabled:
                  $ref: '#/components/examples/undo_disabled'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is won or resigned. `history_full`: The game already holds
            10,000 events, or its player all that one may store.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/finish:
    post:
      operationId: finish
      summary: Finish a game
      description: When `can_finish` is true, no decision is left. This makes the remaining moves, and
        wins.
      tags: [moves]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      - in: header
        name: Seconds-Ago
        description: How long ago the player made this change. Over 2, the game is no longer `timed`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,12}(\.[0-9]+)?$
          example: '0'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 1
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: null
                deal_number: null
                deal_is_secret: false
                status: won
                version: 76
                move_count: 76
                score: 625
                redeals_left: null
                hints_used: 0
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: false
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 0, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: []}
                - {id: clubs, kind: foundation, face_down: 0, cards: [AC, 2C, 3C, 4C, 5C, 6C, 7C, 8C,
                    9C, TC, JC, QC, KC]}
                - {id: diamonds, kind: foundation, face_down: 0, cards: [AD, 2D, 3D, 4D, 5D, 6D, 7D, 8D,
                    9D, TD, JD, QD, KD]}
                - {id: hearts, kind: foundation, face_down: 0, cards: [AH, 2H, 3H, 4H, 5H, 6H, 7H, 8H,
                    9H, TH, JH, QH, KH]}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS, 2S, 3S, 4S, 5S, 6S, 7S, 8S,
                    9S, TS, JS, QS, KS]}
                - {id: column1, kind: column, face_down: 0, cards: []}
                - {id: column2, kind: column, face_down: 0, cards: []}
                - {id: column3, kind: column, face_down: 0, cards: []}
                - {id: column4, kind: column, face_down: 0, cards: []}
                - {id: column5, kind: column, face_down: 0, cards: []}
                - {id: column6, kind: column, face_down: 0, cards: []}
                - {id: column7, kind: column, face_down: 0, cards: []}
                legal_moves: []
                safe_moves: []
                played:
                - from: column1
                  to: spades
                  count: 1
                  cards: [KS]
                  turned_up: null
                  pillows: []
                  effects:
                  - type: move
                    from: column1
                    to: spades
                    cards: [KS]
                undone: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`cannot_finish`: `can_finish` is false. `game_over`: The game is won or resigned.
            `history_full`: The game already holds 10,000 events, or its player all that one may store.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                cannot_finish:
                  $ref: '#/components/examples/cannot_finish'
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/resign:
    post:
      operationId: resign
      summary: Resign
      description: Ends the game for good. A secret deal's seed is then shown.
      tags: [moves]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: If-Match
        description: Make the change only if the game is still at this ETag.
        schema:
          type: string
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      - in: header
        name: Seconds-Ago
        description: How long ago the player made this change. Over 2, the game is no longer `timed`.
        schema:
          type: string
          pattern: ^-?[0-9]{1,12}(\.[0-9]+)?$
          example: '0'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: resigned
                version: 8
                move_count: 2
                score: 15
                redeals_left: null
                hints_used: 1
                undos_used: 2
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: false
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 21, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: [2D, KH, 3C]}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 5, cards: [6S]}
                legal_moves: []
                safe_moves: []
                played: []
                undone: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is won or resigned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/events:
    post:
      operationId: syncEvents
      summary: Sync an offline game
      description: |-
        Stores events that were played with no network: all of them or none. An error gives the `index`
        of the one that failed. Those that are stored already are passed over, so a sync can be repeated
        or overlap. One that differs from what is stored is `stale_version`, and so is a gap.
      tags: [moves]
      security:
      - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SyncRequest'
            example:
              from_version: 0
              events:
              - type: move
                move:
                  from: stock
                  to: waste
                at: '2026-12-25T10:00:00Z'
                hinted: false
              - type: undo
                steps: 1
                at: '2026-12-25T10:00:00Z'
                hinted: false
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: true
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 2
                move_count: 0
                score: 0
                redeals_left: null
                hints_used: 0
                undos_used: 1
                play_seconds: 0
                timed: false
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: [4D, 8S, TC, AC, JH, TD, QD, 9H, AH, JC, 6C, JD, 5D, 7D, 7S, 3D, 5S, 2C, QS, 9C,
                  9D, TH, 8C, 5H, 7H, JS, 6S, AS, 2D, KH, 3C, 8D, 4H, 7C, 4C, 8H, TS, 9S, 6D, 2S, QH,
                  6H, 5C, AD, 3S, KS, KD, 4S, KC, 3H, QC, 2H]
                progress: null
                can_undo: false
                can_redo: true
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 24, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: []}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: []}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 6, cards: [AS]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: spades, count: 1}
                safe_moves:
                - {from: column7, to: spades, count: 1}
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`undo_disabled`: The game''s `allow` forbids undo and restart.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                undo_disabled:
                  $ref: '#/components/examples/undo_disabled'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_over`: The game is won or resigned. `history_full`: The game already holds
            10,000 events, or its player all that one may store. `illegal_move`: The rules forbid the
            move; `reason` names the rule. `not_offline`: The game was not dealt with `offline`. `nothing_to_redo`:
            Fewer moves were undone than `steps`. `nothing_to_undo`: Fewer moves are in effect than `steps`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  $ref: '#/components/examples/game_over'
                history_full:
                  $ref: '#/components/examples/history_full'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                not_offline:
                  $ref: '#/components/examples/not_offline'
                nothing_to_redo:
                  $ref: '#/components/examples/nothing_to_redo'
                nothing_to_undo:
                  $ref: '#/components/examples/nothing_to_undo'
        '412':
          description: '`stale_version`: `If-Match`, or a sync''s events, do not fit the current `version`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                stale_version:
                  $ref: '#/components/examples/stale_version'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/games/{id}/review:
    get:
      operationId: getReview
      summary: Review a game
      description: |-
        Grades each move of a won or resigned game, from only what the player had seen. A request
        works for about one search's budget and keeps what it found, so ask again until `complete`.
      tags: [reviews]
      security:
      - playerToken: []
      responses:
        '200':
          description: The review, as far as it has got.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                complete: true
                accuracy: null
                explanation: For an accuracy, too few choices of your own mattered.
                messages:
                - key: game.too_little_to_judge
                  params: {}
                first_win_chance: 0.47
                hints_used: 1
                undos_used: 2
                deal_verdict: winnable
                lost_at_version: null
                last_winnable_version: 2
                winning_move: null
                key_moments: []
                moves:
                - version: 1
                  move: {from: column7, to: spades, count: 1}
                  win_chance: 0.72
                  best_chance: 0.72
                  hinted: true
                  grade: good
                  better: null
                  better_line: []
                  better_effects: []
                  explanation: ''
                  messages: []
                - version: 2
                  move: {from: stock, to: waste, count: 3}
                  win_chance: 0.7
                  best_chance: 0.7
                  hinted: false
                  grade: good
                  better: null
                  better_line: []
                  better_effects: []
                  explanation: ''
                  messages: []
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`hints_disabled`: The operator, or the game''s `allow`, forbids this kind of hint.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                hints_disabled:
                  $ref: '#/components/examples/hints_disabled'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`game_not_over`: The game is neither won nor resigned.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_not_over:
                  $ref: '#/components/examples/game_not_over'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/analysis:
    post:
      operationId: analysePosition
      summary: Ask about any position
      description: |-
        Nothing is stored. With every card known, `moves` is a whole winning line if there is one.
        Otherwise the advice is fair, and runs to the next card seen or step that cannot be taken back.
        Once you have seen the stock's cards, give them as its `hidden_cards`.
        A table from your unfinished attempt at a challenge gets only the help that the attempt allows.
      tags: [analysis]
      security:
      - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Position'
            example:
              variant: klondike
              piles:
              - {id: stock, kind: stock, face_down: 24, cards: []}
              - {id: waste, kind: waste, face_down: 0, cards: []}
              - {id: clubs, kind: foundation, face_down: 0, cards: []}
              - {id: diamonds, kind: foundation, face_down: 0, cards: []}
              - {id: hearts, kind: foundation, face_down: 0, cards: []}
              - {id: spades, kind: foundation, face_down: 0, cards: []}
              - {id: column1, kind: column, face_down: 0, cards: [4D]}
              - {id: column2, kind: column, face_down: 1, cards: [9H]}
              - {id: column3, kind: column, face_down: 2, cards: [7D]}
              - {id: column4, kind: column, face_down: 3, cards: [QS]}
              - {id: column5, kind: column, face_down: 4, cards: [8C]}
              - {id: column6, kind: column, face_down: 5, cards: [JS]}
              - {id: column7, kind: column, face_down: 6, cards: [AS]}
      responses:
        '200':
          description: The advice.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              example:
                move: {from: column7, to: spades, count: 1}
                messages:
                - key: game.card_to
                  params:
                    card: AS
                    pile: column7
                    target: spades
                - key: game.turns_up_card
                  params:
                    pile: column7
                verdict: unknown
                moves_to_win: null
                win_chance: 0.47
                explanation: Move the A♠ from column 7 to the spades foundation. This turns up a card
                  in column 7.
                moves:
                - {from: column7, to: spades, count: 1}
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`hints_disabled`: The operator, or the game''s `allow`, forbids this kind of hint.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                hints_disabled:
                  $ref: '#/components/examples/hints_disabled'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/challenges:
    post:
      operationId: createChallenge
      summary: Make a challenge
      description: |-
        On a winnable deal that nobody has seen, or with `from_game` on one that you have won, which
        makes that game the first entry. Unless `allow` says otherwise, it has undo and no hints. The
        board marks that entry if it had `extra_help`.
      tags: [challenges]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChallenge'
            example:
              variant: sleeping-jacks
      responses:
        '201':
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                difficulty: null
                allow:
                  undo: true
                  hints: none
                rank_by: moves
                ranks_resigned: false
                signed_in_only: false
                par: 50
                date: null
                title: null
                maker:
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                opens_at: null
                closes_at: '2026-12-25T10:00:00Z'
                closed: false
                final_at: '2026-12-25T10:00:00Z'
                entrants: 0
                seed: null
                my_game_id: null
          headers:
            Location:
              description: The path of what was made.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`sign_in_required`: The challenge is only for players who have signed in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                sign_in_required:
                  $ref: '#/components/examples/sign_in_required'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_offered`: The operator has stopped offering this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_offered:
                  $ref: '#/components/examples/not_offered'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    get:
      operationId: listChallenges
      summary: List your challenges
      description: Those that you made or entered, newest first.
      tags: [challenges]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of challenges.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: sleeping-jacks
                  options:
                    hard: false
                  goal: null
                  difficulty: null
                  allow:
                    undo: true
                    hints: none
                  rank_by: moves
                  ranks_resigned: false
                  signed_in_only: false
                  par: 50
                  date: null
                  title: null
                  maker:
                    player_id: 7c1e5a90d3b84f26a8e04b17
                    name: Night Owl
                  opens_at: null
                  closes_at: '2026-12-25T10:00:00Z'
                  closed: false
                  final_at: '2026-12-25T10:00:00Z'
                  entrants: 1
                  seed: null
                  my_game_id: 7c1e5a90d3b84f26a8e04b17
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/challenges/daily:
    get:
      operationId: getDaily
      summary: Read a day's challenge
      description: |-
        The same for everyone, and winnable. Unless the operator has chosen otherwise, it is of medium
        difficulty, has undo and no hints, and closes at your midnight.
      tags: [challenges]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: variant
        description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
          `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
          `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
          `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
          `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
        schema:
          type: string
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
          examples: [klondike]
        required: true
      - in: query
        name: date
        description: 'Left out: today, in your time zone. Written as 2026-12-25.'
        schema:
          type: string
        required: false
      responses:
        '200':
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                difficulty: medium
                allow:
                  undo: true
                  hints: none
                rank_by: moves
                ranks_resigned: false
                signed_in_only: false
                par: 95
                date: '2026-12-25'
                title: null
                maker: null
                opens_at: null
                closes_at: '2026-12-25T10:00:00Z'
                closed: false
                final_at: '2026-12-25T10:00:00Z'
                entrants: 0
                seed: null
                my_game_id: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_offered`: The operator has stopped offering this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_offered:
                  $ref: '#/components/examples/not_offered'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/challenges/calendar:
    get:
      operationId: getCalendar
      summary: Read your month of dailies
      description: It deals nothing. To catch up on a day, read its daily and then practise it.
      tags: [challenges]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: variant
        description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
          `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
          `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
          `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
          `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
        schema:
          type: string
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
          examples: [klondike]
        required: true
      - in: query
        name: month
        description: 'Written as 2026-12. Left out: this one.'
        schema:
          type: string
        required: false
      responses:
        '200':
          description: The month.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
              example:
                items:
                - date: '2026-12-25'
                  state: none
                  game_id: null
                  offline: false
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/challenges/featured:
    get:
      operationId: listFeatured
      summary: List the operator's events
      description: Those that are open now, the first to close first.
      tags: [challenges]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of challenges.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengePage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: sleeping-jacks
                  options:
                    hard: false
                  goal: null
                  difficulty: null
                  allow:
                    undo: true
                    hints: none
                  rank_by: moves
                  ranks_resigned: false
                  signed_in_only: false
                  par: 50
                  date: null
                  title: Winter Cup
                  maker: null
                  opens_at: '2026-12-25T10:00:00Z'
                  closes_at: '2026-12-25T10:00:00Z'
                  closed: false
                  final_at: '2026-12-25T10:00:00Z'
                  entrants: 0
                  seed: null
                  my_game_id: null
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/challenges/{id}:
    get:
      operationId: getChallenge
      summary: Read a challenge
      description: Any that you have the id of.
      tags: [challenges]
      security:
      - playerToken: []
      responses:
        '200':
          description: The challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                difficulty: null
                allow:
                  undo: true
                  hints: none
                rank_by: moves
                ranks_resigned: false
                signed_in_only: false
                par: 50
                date: null
                title: null
                maker:
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                opens_at: null
                closes_at: '2026-12-25T10:00:00Z'
                closed: false
                final_at: '2026-12-25T10:00:00Z'
                entrants: 1
                seed: null
                my_game_id: 7c1e5a90d3b84f26a8e04b17
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
  /v2/challenges/{id}/games:
    post:
      operationId: enterChallenge
      summary: Enter a challenge
      description: Deals your one game and starts your clock. Asked again, it gives the same game with
        200.
      tags: [challenges]
      security:
      - playerToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      responses:
        '201':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                allow:
                  undo: true
                  hints: none
                difficulty: null
                challenge_id: 7c1e5a90d3b84f26a8e04b17
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: null
                deal_number: null
                deal_is_secret: true
                status: playing
                version: 0
                move_count: 0
                score: null
                redeals_left: null
                hints_used: 0
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: false
                can_redo: false
                can_finish: false
                piles:
                - {id: hand, kind: hand, face_down: 0, cards: [JC, JD, JH, JS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D, 5D, 2C, AS, 7C, 6H, 3H]}
                - {id: column2, kind: column, face_down: 0, cards: [8S, 7D, 8C, 2D, 4C, 5C]}
                - {id: column3, kind: column, face_down: 0, cards: [AC, 7S, 5H, 3C, 8H, AD]}
                - {id: column4, kind: column, face_down: 0, cards: [AH, 3D, 7H, 8D, 6D, 3S]}
                - {id: column5, kind: column, face_down: 0, cards: [6C, 5S, 6S, 4H, 2S, 4S, 2H]}
                legal_moves:
                - {from: hand, to: column1, count: 1}
                - {from: hand, to: column2, count: 1}
                - {from: hand, to: column3, count: 1}
                - {from: hand, to: column4, count: 1}
                - {from: hand, to: column5, count: 1}
                - {from: column1, to: column4, count: 1}
                - {from: column4, to: column1, count: 1}
                safe_moves: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        '200':
          description: It was there already.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                allow:
                  undo: true
                  hints: none
                difficulty: null
                challenge_id: 7c1e5a90d3b84f26a8e04b17
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: null
                deal_number: null
                deal_is_secret: true
                status: playing
                version: 0
                move_count: 0
                score: null
                redeals_left: null
                hints_used: 0
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: false
                can_redo: false
                can_finish: false
                piles:
                - {id: hand, kind: hand, face_down: 0, cards: [JC, JD, JH, JS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D, 5D, 2C, AS, 7C, 6H, 3H]}
                - {id: column2, kind: column, face_down: 0, cards: [8S, 7D, 8C, 2D, 4C, 5C]}
                - {id: column3, kind: column, face_down: 0, cards: [AC, 7S, 5H, 3C, 8H, AD]}
                - {id: column4, kind: column, face_down: 0, cards: [AH, 3D, 7H, 8D, 6D, 3S]}
                - {id: column5, kind: column, face_down: 0, cards: [6C, 5S, 6S, 4H, 2S, 4S, 2H]}
                legal_moves:
                - {from: hand, to: column1, count: 1}
                - {from: hand, to: column2, count: 1}
                - {from: hand, to: column3, count: 1}
                - {from: hand, to: column4, count: 1}
                - {from: hand, to: column5, count: 1}
                - {from: column1, to: column4, count: 1}
                - {from: column4, to: column1, count: 1}
                safe_moves: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '403':
          description: '`sign_in_required`: The challenge is only for players who have signed in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                sign_in_required:
                  $ref: '#/components/examples/sign_in_required'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`already_entered`: The player''s one game in this challenge is deleted. `challenge_closed`:
            The challenge takes no more entries. `history_full`: The game already holds 10,000 events,
            or its player all that one may store.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_entered:
                  $ref: '#/components/examples/already_entered'
                challenge_closed:
                  $ref: '#/components/examples/challenge_closed'
                history_full:
                  $ref: '#/components/examples/history_full'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
  /v2/challenges/{id}/practice:
    post:
      operationId: practiseChallenge
      summary: Practise a challenge
      description: |-
        Deals an unranked game with its deal and its `allow`, as often as you like. While the challenge
        is open, your attempt must be over, and the deal stays secret. Practice before a daily's
        `final_at` gives up an attempt that you have not begun.
      tags: [challenges]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PracticeRequest'
            example: {}
      responses:
        '201':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                allow:
                  undo: true
                  hints: none
                difficulty: null
                challenge_id: 7c1e5a90d3b84f26a8e04b17
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: true
                counts_for_record: false
                offline: false
                seed: null
                deal_number: null
                deal_is_secret: true
                status: playing
                version: 0
                move_count: 0
                score: null
                redeals_left: null
                hints_used: 0
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress: null
                can_undo: false
                can_redo: false
                can_finish: false
                piles:
                - {id: hand, kind: hand, face_down: 0, cards: [JC, JD, JH, JS]}
                - {id: column1, kind: column, face_down: 0, cards: [4D, 5D, 2C, AS, 7C, 6H, 3H]}
                - {id: column2, kind: column, face_down: 0, cards: [8S, 7D, 8C, 2D, 4C, 5C]}
                - {id: column3, kind: column, face_down: 0, cards: [AC, 7S, 5H, 3C, 8H, AD]}
                - {id: column4, kind: column, face_down: 0, cards: [AH, 3D, 7H, 8D, 6D, 3S]}
                - {id: column5, kind: column, face_down: 0, cards: [6C, 5S, 6S, 4H, 2S, 4S, 2H]}
                legal_moves:
                - {from: hand, to: column1, count: 1}
                - {from: hand, to: column2, count: 1}
                - {from: hand, to: column3, count: 1}
                - {from: hand, to: column4, count: 1}
                - {from: hand, to: column5, count: 1}
                - {from: column1, to: column4, count: 1}
                - {from: column4, to: column1, count: 1}
                safe_moves: []
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`attempt_unfinished`: The challenge is open, and the player''s attempt is not
            over. `deal_is_secret`: The reply would give a secret deal away. `history_full`: The game
            already holds 10,000 events, or its player all that one may store.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                attempt_unfinished:
                  $ref: '#/components/examples/attempt_unfinished'
                deal_is_secret:
                  $ref: '#/components/examples/deal_is_secret'
                history_full:
                  $ref: '#/components/examples/history_full'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
  /v2/challenges/{id}/leaderboard:
    get:
      operationId: getLeaderboard
      summary: Read a leaderboard
      description: |-
        The wins made before the challenge closed. Paging skips and repeats nobody, even while others
        finish. With `players`, each keeps their rank on the whole board.
      tags: [challenges]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: around
        description: 'Start so that your own entry is in the middle. Today: `me`.'
        schema:
          type: string
          x-known-values: [me]
        required: false
      - in: query
        name: players
        description: 'Only these: up to 200 ids, with commas between.'
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of the leaderboard.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
              example:
                items:
                - rank: 1
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                  moves: 50
                  score: null
                  seconds: 0
                  hints_used: 0
                  undos_used: 0
                  finished_at: '2026-12-25T10:00:00Z'
                  resigned: false
                  extra_help: false
                me:
                  rank: 1
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                  moves: 50
                  score: null
                  seconds: 0
                  hints_used: 0
                  undos_used: 0
                  finished_at: '2026-12-25T10:00:00Z'
                  resigned: false
                  extra_help: false
                me_struck: false
                previous_cursor: null
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
  /v2/packs:
    get:
      operationId: listPacks
      summary: List the packs
      description: Those that are open, with your stars.
      tags: [packs]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of packs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackPage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  title: Warm-up
                  opens_at: '2026-12-25T10:00:00Z'
                  level_count: 1
                  stars: 3
                  levels_won: 1
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/packs/{id}:
    get:
      operationId: getPack
      summary: Read a pack
      description: With its levels. One that is withdrawn, or not open yet, is 404.
      tags: [packs]
      security:
      - playerToken: []
      responses:
        '200':
          description: The pack.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pack'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                title: Warm-up
                opens_at: '2026-12-25T10:00:00Z'
                level_count: 1
                stars: 3
                levels_won: 1
                levels:
                - number: 1
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal:
                    cards: 1
                  allow:
                    undo: true
                    hints: all
                  par: 1
                  stars: 3
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The pack's id.
  /v2/packs/{id}/levels/{number}/games:
    post:
      operationId: playLevel
      summary: Play a level
      description: |-
        Any level, as often as you like. A win earns one star, two with no hint, and three if its
        `move_count` is also at most 1.2 times `par`. Your best stands, and outlives its game.
      tags: [packs]
      security:
      - playerToken: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LevelGameRequest'
            example: {}
      responses:
        '201':
          description: The game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal:
                  cards: 1
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: 7c1e5a90d3b84f26a8e04b17
                level: 1
                par: 1
                stars: 0
                practice: false
                counts_for_record: false
                offline: false
                seed: null
                deal_number: null
                deal_is_secret: true
                status: playing
                version: 0
                move_count: 0
                score: 0
                redeals_left: null
                hints_used: 0
                undos_used: 0
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: null
                progress:
                  cards: 0
                  moves_left: null
                can_undo: false
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 24, cards: []}
                - {id: waste, kind: waste, face_down: 0, cards: []}
                - {id: clubs, kind: foundation, face_down: 0, cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: []}
                - {id: column1, kind: column, face_down: 0, cards: [4D]}
                - {id: column2, kind: column, face_down: 1, cards: [9H]}
                - {id: column3, kind: column, face_down: 2, cards: [7D]}
                - {id: column4, kind: column, face_down: 3, cards: [QS]}
                - {id: column5, kind: column, face_down: 4, cards: [8C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS]}
                - {id: column7, kind: column, face_down: 6, cards: [AS]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: spades, count: 1}
                safe_moves:
                - {from: column7, to: spades, count: 1}
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
            Location:
              description: The path of what was made.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`history_full`: The game already holds 10,000 events, or its player all that one
            may store.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                history_full:
                  $ref: '#/components/examples/history_full'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The pack's id.
    - in: path
      name: number
      required: true
      schema:
        type: string
        minLength: 1
      description: The level's number, from 1.
  /v2/players:
    post:
      operationId: createPlayer
      summary: Start a player
      description: 'They start as a guest. Keep the token: only its hash is stored, so it cannot be shown
        again.'
      tags: [players]
      security: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerRequest'
            example: {}
      responses:
        '201':
          description: The new player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                token: 5f0c9a7e3b1d82465f0c9a7e3b1d82465f0c9a7e3b1d82465f0c9a7e3b1d8246
                time_zone: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/players/me:
    get:
      operationId: getPlayer
      summary: Read your player
      description: Whoever holds the token.
      tags: [players]
      security:
      - playerToken: []
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                name: Night Owl
                signed_in: false
                daily_streak: 0
                best_daily_streak: 0
                time_zone: null
                banned: false
                name_locked: false
                created_at: '2026-12-25T10:00:00Z'
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    patch:
      operationId: updatePlayer
      summary: Set or clear your name and time zone
      description: A field that is left out stays as it is. A name that an admin has locked is refused.
      tags: [players]
      security:
      - playerToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileChange'
            example:
              name: Night Owl
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                name: Night Owl
                signed_in: false
                daily_streak: 0
                best_daily_streak: 0
                time_zone: null
                banned: false
                name_locked: false
                created_at: '2026-12-25T10:00:00Z'
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    delete:
      operationId: deletePlayer
      summary: Delete your player
      description: With every token, game, record and entry, for good. If the request fails, send it again.
      tags: [privacy]
      security:
      - playerToken: []
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/players/me/records:
    get:
      operationId: listRecords
      summary: Read your records
      description: |-
        They count deals that the server chose for you alone, from the first move. Deleting a game
        changes none of them.
      tags: [players]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of records.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordPage'
              example:
                items:
                - variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  played: 1
                  won: 0
                  won_unassisted: 0
                  streak: 0
                  best_streak: 0
                  best_score: null
                  fewest_moves: null
                  best_seconds: null
                  total_seconds: 0
                  average_seconds: null
                  won_by_difficulty:
                    easy: 0
                    medium: 0
                    hard: 0
                  played_offline: 0
                  won_offline: 0
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/stats:
    get:
      operationId: getStats
      summary: Count your stored games
      description: |-
        Counts only deals that the server chose, since a seed or a deck can be picked to be easy. A
        deleted game leaves these counts; for a record that lasts, read `/v2/players/me/records`.
      tags: [players]
      security:
      - playerToken: []
      responses:
        '200':
          description: The player's record.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
              example:
                items:
                - variant: klondike
                  played: 0
                  won: 0
                  best_score: null
                  fewest_moves: null
                - variant: golf
                  played: 0
                  won: 0
                  best_score: null
                  fewest_moves: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/players/me/link-codes:
    post:
      operationId: createLinkCode
      summary: Make a code for another device
      description: That device posts it to `/v2/tokens`. Whoever does so first becomes this player.
      tags: [tokens]
      security:
      - playerToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      responses:
        '201':
          description: The code.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkCode'
              example:
                code: K7M4X-PD9RC
                expires_at: '2026-12-25T10:00:00Z'
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/tokens:
    post:
      operationId: createToken
      summary: Get a token for a link code or an ID token
      description: |-
        A known identity gets a new token for its player. An unknown one joins the player whose bearer
        token comes with the request, if they are a guest, and otherwise starts a player. With
        `merge_guest`, the bearer's games, records, entries and tokens go to the new token's player.
      tags: [tokens]
      security:
      - playerToken: []
      - {}
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenRequest'
            example:
              link_code: K7M4X-PD9RC
              device: Phone
      responses:
        '201':
          description: The new token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewToken'
              example:
                player_id: 7c1e5a90d3b84f26a8e04b17
                token: 5f0c9a7e3b1d82465f0c9a7e3b1d82465f0c9a7e3b1d82465f0c9a7e3b1d8246
                merged: false
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '409':
          description: '`not_a_guest`: The player to be merged has signed in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_a_guest:
                  $ref: '#/components/examples/not_a_guest'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/players/me/tokens:
    get:
      operationId: listTokens
      summary: List your tokens
      description: 'One for each device or sign-in. A player holds at most 100: one more pushes out the
        oldest.'
      tags: [tokens]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of tokens.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  device: null
                  created_at: '2026-12-25T10:00:00Z'
                  last_used_on: '2026-12-25'
                  session_id: 7c1e5a90d3b84f26a8e04b17
                  current: true
                - id: 7c1e5a90d3b84f26a8e04b17
                  device: Phone
                  created_at: '2026-12-25T10:00:00Z'
                  last_used_on: '2026-12-25'
                  session_id: 7c1e5a90d3b84f26a8e04b17
                  current: false
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/players/me/tokens/{id}:
    patch:
      operationId: updateToken
      summary: Name a token's device
      description: So that you can tell which one to revoke.
      tags: [tokens]
      security:
      - playerToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenChange'
            example:
              device: Tablet
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                device: Tablet
                created_at: '2026-12-25T10:00:00Z'
                last_used_on: '2026-12-25'
                session_id: 7c1e5a90d3b84f26a8e04b17
                current: true
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The token's id.
    delete:
      operationId: revokeToken
      summary: Revoke a token
      description: |-
        It stops working at once, and so do its link codes and its device's earlier tokens and ID
        tokens. Revoke the current one to sign out.
      tags: [tokens]
      security:
      - playerToken: []
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`last_token`: Without this token there would be no way back in.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                last_token:
                  $ref: '#/components/examples/last_token'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/players/me/identities:
    post:
      operationId: addIdentity
      summary: Add a way to sign in
      description: A player has at most 20. Adding one that is yours already changes nothing.
      tags: [tokens]
      security:
      - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/IdentityRequest'
            example:
              id_token: eyJhbGciOiJSUzI1NiJ9...
      responses:
        '201':
          description: The identity.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Identity'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                issuer: https://accounts.google.com
                created_at: '2026-12-25T10:00:00Z'
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '409':
          description: '`identity_taken`: Another player signs in with that identity.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                identity_taken:
                  $ref: '#/components/examples/identity_taken'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    get:
      operationId: listIdentities
      summary: List your identities
      description: Each of them signs in to this player.
      tags: [tokens]
      security:
      - playerToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of identities.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdentityPage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  issuer: https://accounts.google.com
                  created_at: '2026-12-25T10:00:00Z'
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/players/me/identities/{id}:
    delete:
      operationId: removeIdentity
      summary: Remove a way to sign in
      description: Tokens that it gave keep working. Without any identity you are a guest again.
      tags: [tokens]
      security:
      - playerToken: []
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The identity's id.
  /v2/players/me/export:
    get:
      operationId: exportPlayer
      summary: Export your player
      description: All that is stored about you, as one streamed document. It holds no token and no secret
        deal.
      tags: [privacy]
      security:
      - playerToken: []
      responses:
        '200':
          description: All that is stored about the player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
              example:
                player:
                  id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                  signed_in: false
                  daily_streak: 0
                  best_daily_streak: 0
                  time_zone: null
                  banned: false
                  name_locked: false
                  created_at: '2026-12-25T10:00:00Z'
                  active_days: ['2026-12-25']
                  issuer: null
                  subject: null
                tokens:
                - id: 7c1e5a90d3b84f26a8e04b17
                  device: null
                  created_at: '2026-12-25T10:00:00Z'
                  last_used_on: '2026-12-25'
                  session_id: 7c1e5a90d3b84f26a8e04b17
                  current: true
                identities: []
                records:
                - variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  played: 1
                  won: 0
                  won_unassisted: 0
                  streak: 0
                  best_streak: 0
                  best_score: null
                  fewest_moves: null
                  best_seconds: null
                  total_seconds: 0
                  average_seconds: null
                  won_by_difficulty:
                    easy: 0
                    medium: 0
                    hard: 0
                  played_offline: 0
                  won_offline: 0
                games:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal: null
                  allow:
                    undo: false
                    hints: all
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  par: null
                  stars: null
                  practice: false
                  counts_for_record: true
                  offline: false
                  seed: null
                  deal_number: null
                  deal_is_secret: true
                  status: playing
                  version: 1
                  move_count: 1
                  score: 0
                  redeals_left: null
                  hints_used: 0
                  undos_used: 0
                  play_seconds: 0
                  timed: true
                  created_at: '2026-12-25T10:00:00Z'
                  updated_at: '2026-12-25T10:00:00Z'
                  deck: null
                  hinted_versions: []
                  idempotency_keys: []
                  events:
                  - version: 1
                    action: stock>waste*3
                    at: '2026-12-25T10:00:00Z'
                deleted_games: []
                entries: []
                challenges: []
                calendar_marks: []
                days: []
                stars: []
                feed:
                - at: '2026-12-25T10:00:00Z'
                  type: player_created
                  player_id: 7c1e5a90d3b84f26a8e04b17
                - at: '2026-12-25T10:00:00Z'
                  type: game_started
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  game_id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  kind: private
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  practice: false
                  counts_for_record: true
                  offline: false
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/feed:
    get:
      operationId: getFeed
      summary: Read the feed
      description: |-
        A reader that keeps `next_cursor` gets every item exactly once. Items last 30 days. Deleting a
        player leaves only their `player_merged` and `player_deleted` items.
      tags: [feed]
      security:
      - readToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: What has happened since the cursor.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Feed'
              example:
                items:
                - id: '1'
                  at: '2026-12-25T10:00:00Z'
                  type: player_created
                  player_id: 7c1e5a90d3b84f26a8e04b17
                - id: '2'
                  at: '2026-12-25T10:00:00Z'
                  type: game_started
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  game_id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  kind: own_deal
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  practice: false
                  counts_for_record: false
                  offline: false
                next_cursor: 2-1798192800000000
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '410':
          description: '`cursor_expired`: The feed''s cursor is over 30 days behind.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                cursor_expired:
                  $ref: '#/components/examples/cursor_expired'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/variants:
    get:
      operationId: listVariants
      summary: List the games
      description: Each game's rules in words, its options with their defaults, and its piles.
      tags: [service]
      security: []
      parameters:
      - in: query
        name: language
        description: A BCP 47 tag such as `de-CH`, or several with commas, the best first. An unknown
          region falls back to its language, and an unknown language to English.
        schema:
          type: string
        required: false
      - in: query
        name: all
        description: True adds the games that are not offered.
        schema:
          type: boolean
        required: false
      - in: header
        name: If-None-Match
        description: Answer 304 if the reply would still have this ETag.
        schema:
          type: string
      responses:
        '200':
          description: The games on offer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variants'
              example:
                items:
                - id: klondike
                  name: Klondike
                  family: klondike
                  family_name: Klondike
                  rules:
                  - Win by building all four foundations, each in one suit from Ace to King.
                  - Build the columns downwards in alternating colours. Any number of a column's face-up
                    cards may move together. Only a King opens an empty column.
                  - A face-down card turns up as soon as it is uncovered.
                  - Draw from the stock at any time, and play the top card of the waste. When the stock
                    is empty, turn the waste over to go through it again, if a pass is left.
                  - The top card of a foundation may come back down to a column.
                  rulebook:
                  - messages:
                    - key: rules.win_up_four
                      params: {}
                  - messages:
                    - key: rules.build_other_colour
                      params: {}
                    - key: rules.klondike_runs
                      params: {}
                    - key: rules.opens_king
                      params: {}
                  - messages:
                    - key: rules.turns_up
                      params: {}
                  - messages:
                    - key: rules.klondike_draw
                      params: {}
                    - key: rules.klondike_redeal
                      params: {}
                  - messages:
                    - key: rules.comes_back
                      params: {}
                  hides_cards: true
                  options:
                  - name: draw
                    title: Draw
                    description: How many cards each draw turns over.
                    type: integer
                    default: 3
                    values: [3, 1]
                  - name: passes
                    title: Passes
                    description: Times through the stock. If left out, Vegas scoring allows as many as
                      the draw.
                    type: integer
                    default: null
                    values: [null, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19,
                      20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
                      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59,
                      60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79,
                      80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
                  - name: scoring
                    title: Scoring
                    description: How points are counted.
                    type: string
                    default: standard
                    values: [standard, vegas]
                  piles:
                  - {id: stock, kind: stock, label: stock, row: 0, column: 0, x: 0, y: 0, fan: none, covered_by: []}
                  - {id: waste, kind: waste, label: waste, row: 0, column: 1, x: 1, y: 0, fan: right,
                    covered_by: []}
                  - {id: clubs, kind: foundation, label: clubs foundation, row: 0, column: 3, x: 3, y: 0,
                    fan: none, covered_by: []}
                  - {id: diamonds, kind: foundation, label: diamonds foundation, row: 0, column: 4, x: 4,
                    y: 0, fan: none, covered_by: []}
                  - {id: hearts, kind: foundation, label: hearts foundation, row: 0, column: 5, x: 5,
                    y: 0, fan: none, covered_by: []}
                  - {id: spades, kind: foundation, label: spades foundation, row: 0, column: 6, x: 6,
                    y: 0, fan: none, covered_by: []}
                  - {id: column1, kind: column, label: column 1, row: 1, column: 0, x: 0, y: 1, fan: down,
                    covered_by: []}
                  - {id: column2, kind: column, label: column 2, row: 1, column: 1, x: 1, y: 1, fan: down,
                    covered_by: []}
                  - {id: column3, kind: column, label: column 3, row: 1, column: 2, x: 2, y: 1, fan: down,
                    covered_by: []}
                  - {id: column4, kind: column, label: column 4, row: 1, column: 3, x: 3, y: 1, fan: down,
                    covered_by: []}
                  - {id: column5, kind: column, label: column 5, row: 1, column: 4, x: 4, y: 1, fan: down,
                    covered_by: []}
                  - {id: column6, kind: column, label: column 6, row: 1, column: 5, x: 5, y: 1, fan: down,
                    covered_by: []}
                  - {id: column7, kind: column, label: column 7, row: 1, column: 6, x: 6, y: 1, fan: down,
                    covered_by: []}
                  optional_piles: []
                  offered: true
                - id: golf
                  name: Golf
                  family: golf
                  family_name: Golf
                  rules:
                  - Win by moving every card to the foundation. It takes a card one rank above or below
                    its top card, in any suit. King and Ace are not neighbours. Cards may stay in the
                    stock.
                  - No card goes on another in the columns. Move one card at a time. No card can be moved
                    to an empty column.
                  - At any time, turn a card from the stock onto the foundation.
                  rulebook:
                  - messages:
                    - key: rules.win_neighbours
                      params: {}
                    - key: rules.takes_neighbours
                      params: {}
                    - key: rules.ranks_end
                      params: {}
                    - key: rules.stock_may_stay
                      params: {}
                  - messages:
                    - key: rules.build_none
                      params: {}
                    - key: rules.move_card
                      params: {}
                    - key: rules.opens_none
                      params: {}
                  - messages:
                    - key: rules.stock_to_foundation
                      params: {}
                  hides_cards: true
                  options:
                  - name: wraps
                    title: Wraps
                    description: Whether King and Ace are neighbours.
                    type: boolean
                    default: false
                    values: [false, true]
                  piles:
                  - {id: stock, kind: stock, label: stock, row: 0, column: 0, x: 0, y: 0, fan: none, covered_by: []}
                  - {id: foundation, kind: foundation, label: foundation, row: 0, column: 3, x: 3, y: 0,
                    fan: none, covered_by: []}
                  - {id: column1, kind: column, label: column 1, row: 1, column: 0, x: 0, y: 1, fan: down,
                    covered_by: []}
                  - {id: column2, kind: column, label: column 2, row: 1, column: 1, x: 1, y: 1, fan: down,
                    covered_by: []}
                  - {id: column3, kind: column, label: column 3, row: 1, column: 2, x: 2, y: 1, fan: down,
                    covered_by: []}
                  - {id: column4, kind: column, label: column 4, row: 1, column: 3, x: 3, y: 1, fan: down,
                    covered_by: []}
                  - {id: column5, kind: column, label: column 5, row: 1, column: 4, x: 4, y: 1, fan: down,
                    covered_by: []}
                  - {id: column6, kind: column, label: column 6, row: 1, column: 5, x: 5, y: 1, fan: down,
                    covered_by: []}
                  - {id: column7, kind: column, label: column 7, row: 1, column: 6, x: 6, y: 1, fan: down,
                    covered_by: []}
                  optional_piles: []
                  definition:
                    id: golf
                    name: Golf
                    columns:
                      sizes: [5, 5, 5, 5, 5, 5, 5]
                      build: none
                      empty: none
                    stock:
                      to: foundation
                    foundations:
                      build: neighbours
                      start: dealt
                    options:
                      wraps: [false, true]
                  offered: true
                hint_modes: [perfect, fair]
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '304':
          description: It has not changed.
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/messages:
    get:
      operationId: listMessages
      summary: List the sentences
      description: |-
        Every sentence that a hint, a review, a refusal, a goal or the rules can hold, and the `terms`
        that fill its placeholders. What a language lacks is in English.
      tags: [service]
      security: []
      parameters:
      - in: query
        name: language
        description: A BCP 47 tag such as `de-CH`, or several with commas, the best first. An unknown
          region falls back to its language, and an unknown language to English.
        schema:
          type: string
        required: false
      - in: query
        name: page
        description: True adds the play page's own words.
        schema:
          type: boolean
        required: false
      - in: header
        name: If-None-Match
        description: Answer 304 if the reply would still have this ETag.
        schema:
          type: string
      responses:
        '200':
          description: All that there is to translate.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Messages'
              example:
                language: en
                languages: [de, en, es, fr, ja, ru]
                items:
                - key: game.game_won
                  template: The game is won, so no move is left.
                  params: []
                - key: game.same_pile
                  template: A move must go to a different pile.
                  params: []
                terms:
                - kind: card
                  value: AC
                  text: A♣
                - kind: card
                  value: 2C
                  text: 2♣
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '304':
          description: It has not changed.
          headers:
            ETag:
              description: For a game, its `version` in quotes, with `-merged` added if a merge made it
                practice and `-closed` once its challenge has closed. Otherwise, a hash of the reply.
                Compression does not change it.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /healthz:
    get:
      operationId: checkHealth
      summary: Check that the process is up
      description: Does not touch the database.
      tags: [service]
      security: []
      responses:
        '200':
          description: All is well.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
  /readyz:
    get:
      operationId: checkReady
      summary: Check that games can be served
      description: The database must be reachable and migrated.
      tags: [service]
      security: []
      responses:
        '200':
          description: All is well.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/games:
    get:
      operationId: adminListGames
      summary: List every player's games
      description: Newest first, without their piles.
      tags: [admin]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: player_id
        description: Only this player's games.
        schema:
          type: string
          pattern: ^[0-9a-f]{24}$
        required: false
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: status
        description: 'Only games with this status. Today: `playing`, `won`, `lost`, `resigned`.'
        schema:
          type: string
          x-known-values: [playing, won, lost, resigned]
        required: false
      - in: query
        name: variant
        description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
          `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
          `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
          `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
          `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
        schema:
          type: string
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        required: false
      - in: query
        name: since
        description: Only games dealt on or after this day, UTC. Written as 2026-12-25.
        schema:
          type: string
        required: false
      - in: query
        name: until
        description: Only games dealt on or before this day, UTC. Written as 2026-12-25.
        schema:
          type: string
        required: false
      - in: query
        name: include_unplayed
        description: 'True: also the offline deals that have had no event.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: A page of every player's games.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminGamePage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal: null
                  allow:
                    undo: true
                    hints: all
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  par: null
                  stars: null
                  practice: false
                  counts_for_record: false
                  offline: false
                  seed: '1'
                  deal_number: null
                  deal_is_secret: false
                  status: playing
                  version: 5
                  move_count: 3
                  score: 15
                  redeals_left: null
                  hints_used: 1
                  undos_used: 1
                  play_seconds: 0
                  timed: true
                  created_at: '2026-12-25T10:00:00Z'
                  updated_at: '2026-12-25T10:00:00Z'
                  player_id: 7c1e5a90d3b84f26a8e04b17
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/games/{id}:
    get:
      operationId: adminGetGame
      summary: Read any game
      description: With its deck and face-down cards, now or at `version`.
      tags: [admin]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: version
        description: 'An earlier `version` of the game. Left out: the latest.'
        schema:
          type: integer
          minimum: 0
          maximum: 10001
        required: false
      responses:
        '200':
          description: The game, with nothing hidden.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminGame'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                goal: null
                allow:
                  undo: true
                  hints: all
                difficulty: null
                challenge_id: null
                daily: null
                pack_id: null
                level: null
                par: null
                stars: null
                practice: false
                counts_for_record: false
                offline: false
                seed: '1'
                deal_number: null
                deal_is_secret: false
                status: playing
                version: 5
                move_count: 3
                score: 15
                redeals_left: null
                hints_used: 1
                undos_used: 1
                play_seconds: 0
                timed: true
                created_at: '2026-12-25T10:00:00Z'
                updated_at: '2026-12-25T10:00:00Z'
                deck: [4D, 8S, TC, AC, JH, TD, QD, 9H, AH, JC, 6C, JD, 5D, 7D, 7S, 3D, 5S, 2C, QS, 9C,
                  9D, TH, 8C, 5H, 7H, JS, 6S, AS, 2D, KH, 3C, 8D, 4H, 7C, 4C, 8H, TS, 9S, 6D, 2S, QH,
                  6H, 5C, AD, 3S, KS, KD, 4S, KC, 3H, QC, 2H]
                progress: null
                can_undo: true
                can_redo: false
                can_finish: false
                piles:
                - {id: stock, kind: stock, face_down: 18, cards: [], hidden_cards: [2H, QC, 3H, KC, 4S,
                    KD, KS, 3S, AD, 5C, 6H, QH, 2S, 6D, 9S, TS, 8H, 4C]}
                - {id: waste, kind: waste, face_down: 0, cards: [2D, KH, 3C, 8D, 4H, 7C], hidden_cards: []}
                - {id: clubs, kind: foundation, face_down: 0, cards: [], hidden_cards: []}
                - {id: diamonds, kind: foundation, face_down: 0, cards: [], hidden_cards: []}
                - {id: hearts, kind: foundation, face_down: 0, cards: [], hidden_cards: []}
                - {id: spades, kind: foundation, face_down: 0, cards: [AS], hidden_cards: []}
                - {id: column1, kind: column, face_down: 0, cards: [4D], hidden_cards: []}
                - {id: column2, kind: column, face_down: 1, cards: [9H], hidden_cards: [8S]}
                - {id: column3, kind: column, face_down: 2, cards: [7D], hidden_cards: [TC, AH]}
                - {id: column4, kind: column, face_down: 3, cards: [QS], hidden_cards: [AC, JC, 7S]}
                - {id: column5, kind: column, face_down: 4, cards: [8C], hidden_cards: [JH, 6C, 3D, 9C]}
                - {id: column6, kind: column, face_down: 5, cards: [JS], hidden_cards: [TD, JD, 5S, 9D,
                    5H]}
                - {id: column7, kind: column, face_down: 5, cards: [6S], hidden_cards: [QD, 5D, 2C, TH,
                    7H]}
                legal_moves:
                - {from: stock, to: waste, count: 3}
                - {from: column3, to: column5, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column7, to: column3, count: 1}
                safe_moves: []
                player_id: 7c1e5a90d3b84f26a8e04b17
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`damaged_game`: What is stored for the game no longer replays. Only admins get
            this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                damaged_game:
                  $ref: '#/components/examples/damaged_game'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/admin/games/{id}/history:
    get:
      operationId: adminGetHistory
      summary: Read any game's history
      description: Every event, oldest first. Moves that were undone stay in it.
      tags: [admin]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of events.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                items:
                - version: 1
                  type: move
                  move: {from: column7, to: spades, count: 1}
                  steps: null
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: column7
                    to: spades
                    count: 1
                    cards: [AS]
                    turned_up: 6S
                    pillows: []
                    effects:
                    - type: move
                      from: column7
                      to: spades
                      cards: [AS]
                    - type: turn_up
                      from: column7
                      to: column7
                      cards: [6S]
                  undone: []
                - version: 2
                  type: move
                  move: {from: stock, to: waste, count: 3}
                  steps: null
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [2D, KH, 3C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [2D, KH, 3C]
                  undone: []
                - version: 3
                  type: move
                  move: {from: stock, to: waste, count: 3}
                  steps: null
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [8D, 4H, 7C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [8D, 4H, 7C]
                  undone: []
                - version: 4
                  type: undo
                  move: null
                  steps: 1
                  at: '2026-12-25T10:00:00Z'
                  played: []
                  undone:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [8D, 4H, 7C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [8D, 4H, 7C]
                - version: 5
                  type: redo
                  move: null
                  steps: 1
                  at: '2026-12-25T10:00:00Z'
                  played:
                  - from: stock
                    to: waste
                    count: 3
                    cards: [8D, 4H, 7C]
                    turned_up: null
                    pillows: []
                    effects:
                    - type: move
                      from: stock
                      to: waste
                      cards: [8D, 4H, 7C]
                  undone: []
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`damaged_game`: What is stored for the game no longer replays. Only admins get
            this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                damaged_game:
                  $ref: '#/components/examples/damaged_game'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/admin/games/{id}/export:
    get:
      operationId: adminExportGame
      summary: Export any game
      description: A body for `POST /v2/games`, even while the deal is secret from its player.
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '200':
          description: A body that `POST /v2/games` accepts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              example:
                variant: klondike
                options:
                  draw: 3
                  passes: null
                  scoring: standard
                seed: '1'
                moves:
                - {from: column7, to: spades, count: 1}
                - {from: stock, to: waste, count: 3}
                - {from: stock, to: waste, count: 3}
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`damaged_game`: What is stored for the game no longer replays. Only admins get
            this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                damaged_game:
                  $ref: '#/components/examples/damaged_game'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/admin/games/{id}/analysis:
    get:
      operationId: adminAnalyseGame
      summary: Ask the solver about any game
      description: Whether the deal can be won, and the move at which the game stopped being winnable.
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '200':
          description: What the solver makes of the game.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              example:
                deal_verdict: winnable
                verdict: winnable
                last_winnable_move: 3
                first_lost_move: null
                first_lost_version: null
                explanation: The deal can be won. No move in effect has spoilt it.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`damaged_game`: What is stored for the game no longer replays. Only admins get
            this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                damaged_game:
                  $ref: '#/components/examples/damaged_game'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/admin/games/{id}/review:
    get:
      operationId: adminReviewGame
      summary: Review any game
      description: As for a player, but the game need not be over. Ask again until `complete`.
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '200':
          description: The review, as far as it has got.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                complete: true
                accuracy: null
                explanation: For an accuracy, too few choices of your own mattered.
                messages:
                - key: game.too_little_to_judge
                  params: {}
                first_win_chance: 0.47
                hints_used: 1
                undos_used: 1
                deal_verdict: winnable
                lost_at_version: null
                last_winnable_version: 3
                winning_move: null
                key_moments: []
                moves:
                - version: 1
                  move: {from: column7, to: spades, count: 1}
                  win_chance: 0.72
                  best_chance: 0.72
                  hinted: true
                  grade: good
                  better: null
                  better_line: []
                  better_effects: []
                  explanation: ''
                  messages: []
                - version: 2
                  move: {from: stock, to: waste, count: 3}
                  win_chance: 0.7
                  best_chance: 0.7
                  hinted: false
                  grade: good
                  better: null
                  better_line: []
                  better_effects: []
                  explanation: ''
                  messages: []
                - version: 3
                  move: {from: stock, to: waste, count: 3}
                  win_chance: 0.71
                  best_chance: 0.71
                  hinted: false
                  grade: good
                  better: null
                  better_line: []
                  better_effects: []
                  explanation: ''
                  messages: []
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`damaged_game`: What is stored for the game no longer replays. Only admins get
            this.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                damaged_game:
                  $ref: '#/components/examples/damaged_game'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The game's id.
  /v2/admin/players/{id}:
    get:
      operationId: adminGetPlayer
      summary: Read any player
      description: With their records.
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '200':
          description: The player, with their records.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPlayer'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                name: Night Owl
                signed_in: false
                daily_streak: 0
                best_daily_streak: 0
                time_zone: null
                banned: false
                name_locked: false
                created_at: '2026-12-25T10:00:00Z'
                records:
                - variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  played: 1
                  won: 0
                  won_unassisted: 0
                  streak: 0
                  best_streak: 0
                  best_score: null
                  fewest_moves: null
                  best_seconds: null
                  total_seconds: 0
                  average_seconds: null
                  won_by_difficulty:
                    easy: 0
                    medium: 0
                    hard: 0
                  played_offline: 0
                  won_offline: 0
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's id.
    patch:
      operationId: adminUpdatePlayer
      summary: Rename or ban any player
      description: Every leaderboard changes at once. A field that is left out stays as it is.
      tags: [admin]
      security:
      - adminToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdminProfileChange'
            example:
              name: null
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                name: null
                signed_in: false
                daily_streak: 0
                best_daily_streak: 0
                time_zone: null
                banned: false
                name_locked: false
                created_at: '2026-12-25T10:00:00Z'
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    delete:
      operationId: adminDeletePlayer
      summary: Delete any player
      description: With every token, game, record and entry, for good.
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/players/{id}/export:
    get:
      operationId: adminExportPlayer
      summary: Export any player
      description: 'What their own export holds, so it is safe to send to them: no token and no secret
        deal.'
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '200':
          description: All that is stored about the player.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerExport'
              example:
                player:
                  id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                  signed_in: false
                  daily_streak: 0
                  best_daily_streak: 0
                  time_zone: null
                  banned: false
                  name_locked: false
                  created_at: '2026-12-25T10:00:00Z'
                  active_days: ['2026-12-25']
                  issuer: null
                  subject: null
                tokens:
                - id: 7c1e5a90d3b84f26a8e04b17
                  device: Tablet
                  created_at: '2026-12-25T10:00:00Z'
                  last_used_on: '2026-12-25'
                  session_id: 7c1e5a90d3b84f26a8e04b17
                  current: false
                identities: []
                records:
                - variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  played: 1
                  won: 0
                  won_unassisted: 0
                  streak: 0
                  best_streak: 0
                  best_score: null
                  fewest_moves: null
                  best_seconds: null
                  total_seconds: 0
                  average_seconds: null
                  won_by_difficulty:
                    easy: 0
                    medium: 0
                    hard: 0
                  played_offline: 0
                  won_offline: 0
                games:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal: null
                  allow:
                    undo: false
                    hints: all
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  par: null
                  stars: null
                  practice: false
                  counts_for_record: true
                  offline: false
                  seed: null
                  deal_number: null
                  deal_is_secret: true
                  status: playing
                  version: 1
                  move_count: 1
                  score: 0
                  redeals_left: null
                  hints_used: 0
                  undos_used: 0
                  play_seconds: 0
                  timed: true
                  created_at: '2026-12-25T10:00:00Z'
                  updated_at: '2026-12-25T10:00:00Z'
                  deck: null
                  hinted_versions: []
                  idempotency_keys: []
                  events:
                  - version: 1
                    action: stock>waste*3
                    at: '2026-12-25T10:00:00Z'
                deleted_games: []
                entries: []
                challenges: []
                calendar_marks: []
                days: []
                stars: []
                feed:
                - at: '2026-12-25T10:00:00Z'
                  type: player_created
                  player_id: 7c1e5a90d3b84f26a8e04b17
                - at: '2026-12-25T10:00:00Z'
                  type: game_started
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  game_id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  kind: private
                  difficulty: null
                  challenge_id: null
                  daily: null
                  pack_id: null
                  level: null
                  practice: false
                  counts_for_record: true
                  offline: false
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's id.
  /v2/admin/players/{id}/days/{date}:
    put:
      operationId: adminMendDay
      summary: Mend a player's day
      description: It counts for their streak, and the calendar calls it `mended`. It must have begun
        for them.
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's id.
    - in: path
      name: date
      required: true
      schema:
        type: string
        minLength: 1
      description: Written as 2026-12-25.
    delete:
      operationId: adminUnmendDay
      summary: Take back a mended day
      description: A day that the player won stays won.
      tags: [admin]
      security:
      - adminToken: []
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/stats:
    get:
      operationId: adminGetStats
      summary: Read the overview
      description: Each variant's record as in `/v2/stats`, totals over every game, and the games dealt
        each day.
      tags: [admin]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: player_id
        description: Only this player's games.
        schema:
          type: string
          pattern: ^[0-9a-f]{24}$
        required: false
      responses:
        '200':
          description: The overview.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminStats'
              example:
                player_id: null
                items:
                - variant: klondike
                  played: 0
                  won: 0
                  best_score: null
                  fewest_moves: null
                  games: 1
                  win_rate: 0.0
                  mean_moves: null
                  mean_moves_to_win: null
                - variant: golf
                  played: 0
                  won: 0
                  best_score: null
                  fewest_moves: null
                  games: 0
                  win_rate: null
                  mean_moves: null
                  mean_moves_to_win: null
                days:
                - date: '2026-12-25'
                  variant: klondike
                  games: 1
                - date: '2026-12-25'
                  variant: golf
                  games: 0
                players:
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 0
                  new: 0
                  return_1: null
                  return_7: null
                  return_30: null
                - date: '2026-12-25'
                  active: 1
                  new: 1
                  return_1: null
                  return_7: null
                  return_30: null
                dailies: []
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/challenges:
    get:
      operationId: adminListChallenges
      summary: List every challenge
      description: Dailies too.
      tags: [referee]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of every challenge.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminChallengePage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal: null
                  difficulty: medium
                  allow:
                    undo: true
                    hints: none
                  rank_by: moves
                  ranks_resigned: false
                  signed_in_only: false
                  par: 95
                  date: '2026-12-25'
                  title: null
                  maker: null
                  opens_at: null
                  closes_at: '2026-12-25T10:00:00Z'
                  closed: false
                  final_at: '2026-12-25T10:00:00Z'
                  entrants: 0
                  seed: '16'
                  my_game_id: null
                  maker_id: null
                - id: 7c1e5a90d3b84f26a8e04b17
                  variant: sleeping-jacks
                  options:
                    hard: false
                  goal: null
                  difficulty: null
                  allow:
                    undo: true
                    hints: none
                  rank_by: moves
                  ranks_resigned: false
                  signed_in_only: false
                  par: 50
                  date: null
                  title: null
                  maker:
                    player_id: 7c1e5a90d3b84f26a8e04b17
                    name: Night Owl
                  opens_at: null
                  closes_at: '2026-12-25T10:00:00Z'
                  closed: false
                  final_at: '2026-12-25T10:00:00Z'
                  entrants: 1
                  seed: '1'
                  my_game_id: null
                  maker_id: 7c1e5a90d3b84f26a8e04b17
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    post:
      operationId: adminCreateEvent
      summary: Make an event
      description: |-
        A challenge that `GET /v2/challenges/featured` lists for all. Until it opens, it is in no
        player's list, and is 404 to them by id.
      tags: [referee]
      security:
      - adminToken: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EventRequest'
            example:
              variant: sleeping-jacks
              title: Winter Cup
      responses:
        '201':
          description: The challenge, with nothing hidden.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminChallenge'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                difficulty: null
                allow:
                  undo: true
                  hints: none
                rank_by: moves
                ranks_resigned: false
                signed_in_only: false
                par: 50
                date: null
                title: Winter Cup
                maker: null
                opens_at: '2026-12-25T10:00:00Z'
                closes_at: '2026-12-25T10:00:00Z'
                closed: false
                final_at: '2026-12-25T10:00:00Z'
                entrants: 0
                seed: '1'
                my_game_id: null
                maker_id: null
          headers:
            Location:
              description: The path of what was made.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_offered`: The operator has stopped offering this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_offered:
                  $ref: '#/components/examples/not_offered'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/challenges/{id}:
    get:
      operationId: adminGetChallenge
      summary: Read any challenge
      description: With its seed and its maker.
      tags: [referee]
      security:
      - adminToken: []
      responses:
        '200':
          description: The challenge, with nothing hidden.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminChallenge'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                difficulty: null
                allow:
                  undo: true
                  hints: none
                rank_by: moves
                ranks_resigned: false
                signed_in_only: false
                par: 50
                date: null
                title: null
                maker:
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                opens_at: null
                closes_at: '2026-12-25T10:00:00Z'
                closed: false
                final_at: '2026-12-25T10:00:00Z'
                entrants: 0
                seed: '1'
                my_game_id: null
                maker_id: 7c1e5a90d3b84f26a8e04b17
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
    patch:
      operationId: adminUpdateEvent
      summary: Change an event
      description: Its title at any time, and `closes_at` until it has closed.
      tags: [referee]
      security:
      - adminToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EventChange'
            example:
              title: Spring Cup
      responses:
        '200':
          description: The challenge, with nothing hidden.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminChallenge'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                variant: sleeping-jacks
                options:
                  hard: false
                goal: null
                difficulty: null
                allow:
                  undo: true
                  hints: none
                rank_by: moves
                ranks_resigned: false
                signed_in_only: false
                par: 50
                date: null
                title: Spring Cup
                maker: null
                opens_at: '2026-12-25T10:00:00Z'
                closes_at: '2026-12-25T10:00:00Z'
                closed: false
                final_at: '2026-12-25T10:00:00Z'
                entrants: 0
                seed: '1'
                my_game_id: null
                maker_id: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`challenge_closed`: The challenge takes no more entries.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                challenge_closed:
                  $ref: '#/components/examples/challenge_closed'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    delete:
      operationId: adminWithdrawEvent
      summary: Withdraw an event
      description: Removes it and its board for good. Its games go on as practice.
      tags: [referee]
      security:
      - adminToken: []
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/challenges/{id}/entries:
    get:
      operationId: adminListEntries
      summary: List a challenge's entries
      description: A flag is a reason to look, and no proof. Replay an entry from `/v2/admin/games/{game_id}`.
      tags: [referee]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      - in: query
        name: flagged
        description: 'True: only entries that are worth a look.'
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: A page of entries.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminEntryPage'
              example:
                items:
                - challenge_id: 7c1e5a90d3b84f26a8e04b17
                  game_id: 7c1e5a90d3b84f26a8e04b17
                  entered_at: '2026-12-25T10:00:00Z'
                  struck: false
                  moves: 50
                  score: null
                  seconds: 0
                  hints_used: 0
                  undos_used: 0
                  finished_at: '2026-12-25T10:00:00Z'
                  resigned: false
                  player_id: 7c1e5a90d3b84f26a8e04b17
                  name: Night Owl
                  banned: false
                  game_is_stored: true
                  flags: [too_fast, solvers_line]
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
  /v2/admin/challenges/{id}/entries/{player_id}/export:
    get:
      operationId: adminExportEntry
      summary: Export an entry's win
      description: A body for `POST /v2/games`, even if its game is deleted. With no win in time it has
        no moves.
      tags: [referee]
      security:
      - adminToken: []
      responses:
        '200':
          description: A body that `POST /v2/games` accepts.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
              example:
                variant: sleeping-jacks
                options:
                  hard: false
                seed: '1'
                moves:
                - {from: column4, to: column1, count: 1}
                - {from: hand, to: column1, count: 1}
                - {from: column5, to: column1, count: 1}
                - {from: hand, to: column3, count: 1}
                - {from: column2, to: column3, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column5, to: column1, count: 1}
                - {from: column5, to: column2, count: 1}
                - {from: column5, to: column4, count: 1}
                - {from: column5, to: column3, count: 1}
                - {from: column5, to: column4, count: 1}
                - {from: column2, to: column5, count: 3}
                - {from: column1, to: column2, count: 2}
                - {from: column1, to: column2, count: 1}
                - {from: column1, to: column2, count: 2}
                - {from: column4, to: column1, count: 3}
                - {from: hand, to: column1, count: 1}
                - {from: column3, to: column1, count: 2}
                - {from: column3, to: column5, count: 1}
                - {from: column3, to: column5, count: 1}
                - {from: column3, to: column4, count: 1}
                - {from: column3, to: column2, count: 1}
                - {from: column1, to: column3, count: 2}
                - {from: column4, to: column1, count: 2}
                - {from: hand, to: column3, count: 1}
                - {from: column4, to: column3, count: 1}
                - {from: column4, to: column2, count: 1}
                - {from: column4, to: column5, count: 1}
                - {from: column2, to: column4, count: 1}
                - {from: column2, to: column4, count: 1}
                - {from: column2, to: column4, count: 3}
                - {from: column2, to: column1, count: 1}
                - {from: column2, to: column3, count: 1}
                - {from: column1, to: column2, count: 3}
                - {from: column1, to: column2, count: 1}
                - {from: column1, to: column2, count: 1}
                - {from: column3, to: column1, count: 2}
                - {from: column3, to: column2, count: 1}
                - {from: column1, to: column2, count: 3}
                - {from: column1, to: column5, count: 1}
                - {from: column1, to: column4, count: 1}
                - {from: column3, to: column1, count: 3}
                - {from: column3, to: column2, count: 1}
                - {from: column5, to: column3, count: 3}
                - {from: column5, to: column3, count: 1}
                - {from: column1, to: column3, count: 1}
                - {from: column1, to: column5, count: 1}
                - {from: column2, to: column1, count: 1}
                - {from: column2, to: column1, count: 1}
                - {from: column5, to: column1, count: 1}
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's id.
  /v2/admin/challenges/{id}/entries/{player_id}:
    patch:
      operationId: adminUpdateEntry
      summary: Strike or restore an entry
      description: A struck entry is off the board and counts for no streak. Its player gets no second
        attempt.
      tags: [referee]
      security:
      - adminToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryChange'
            example:
              struck: true
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The challenge's id.
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        minLength: 1
      description: The player's id.
  /v2/admin/dailies/{variant}:
    get:
      operationId: adminGetDailyRules
      summary: Read a daily's rules
      description: The reply can be changed and put back.
      tags: [dailies]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: date
        description: 'Left out: the usual rules. Written as 2026-12-25.'
        schema:
          type: string
        required: false
      responses:
        '200':
          description: The rules of one date, or the usual ones.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyRules'
              example:
                options:
                  draw: 1
                  passes: null
                  scoring: standard
                goal: null
                difficulty: easy
                allow:
                  undo: true
                  hints: none
                rank_by: moves
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: variant
      required: true
      schema:
        type: string
        minLength: 1
      description: The variant's id.
    put:
      operationId: adminSetDailyRules
      summary: Set a daily's rules
      description: A field that is left out goes back to its default. A day that is dealt keeps its own
        rules.
      tags: [dailies]
      security:
      - adminToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DailyRulesRequest'
            example:
              options:
                draw: 1
              difficulty: easy
      responses:
        '200':
          description: The rules of one date, or the usual ones.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyRules'
              example:
                options:
                  draw: 1
                  passes: null
                  scoring: standard
                goal: null
                difficulty: easy
                allow:
                  undo: true
                  hints: none
                rank_by: moves
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    delete:
      operationId: adminDeleteDailyRules
      summary: Remove one date's rules
      description: It goes back to the usual ones.
      tags: [dailies]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: date
        description: One that is not dealt yet. Written as 2026-12-25.
        schema:
          type: string
        required: true
      responses:
        '204':
          description: Done.
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/packs:
    get:
      operationId: adminListPacks
      summary: List every pack
      description: Also those that are withdrawn, or not open yet.
      tags: [publishing]
      security:
      - adminToken: []
      parameters:
      - in: query
        name: limit
        description: Items a page.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the previous page.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: A page of every pack.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPackPage'
              example:
                items:
                - id: 7c1e5a90d3b84f26a8e04b17
                  title: Warm-up
                  opens_at: '2026-12-25T10:00:00Z'
                  level_count: 1
                  offered: true
                next_cursor: null
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    post:
      operationId: adminCreatePack
      summary: Publish a pack
      description: |-
        Each `solution` is replayed, and a level with none takes one search. A level with no win is 422
        with its `index`, and nothing is stored. Once published, the levels never change.
      tags: [publishing]
      security:
      - adminToken: []
      parameters:
      - in: header
        name: Idempotency-Key
        description: Any unique text. A request sent again with it is applied once, and gets the first
          reply.
        schema:
          type: string
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PackRequest'
            example:
              title: Warm-up
              levels:
              - variant: klondike
                seed: '1'
                goal:
                  cards: 1
                solution:
                - from: column7
                  to: foundation
      responses:
        '201':
          description: The pack, and how players fare in it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPack'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                title: Warm-up
                opens_at: '2026-12-25T10:00:00Z'
                level_count: 1
                offered: true
                levels:
                - number: 1
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal:
                    cards: 1
                  allow:
                    undo: true
                    hints: all
                  par: 1
                  seed: '1'
                  tried: 0
                  passed: 0
          headers:
            Location:
              description: The path of what was made.
              schema:
                type: string
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`not_offered`: The operator has stopped offering this game.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_offered:
                  $ref: '#/components/examples/not_offered'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/packs/{id}:
    get:
      operationId: adminGetPack
      summary: Read any pack
      description: With how many players have tried and passed each level.
      tags: [publishing]
      security:
      - adminToken: []
      responses:
        '200':
          description: The pack, and how players fare in it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPack'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                title: Warm-up
                opens_at: '2026-12-25T10:00:00Z'
                level_count: 1
                offered: true
                levels:
                - number: 1
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal:
                    cards: 1
                  allow:
                    undo: true
                    hints: all
                  par: 1
                  seed: '1'
                  tried: 1
                  passed: 1
        '400':
          description: '`bad_request`: The request is not well-formed HTTP.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The pack's id.
    patch:
      operationId: adminUpdatePack
      summary: Retitle or withdraw a pack
      description: A field that is left out stays as it is.
      tags: [publishing]
      security:
      - adminToken: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PackChange'
            example:
              offered: false
      responses:
        '200':
          description: The pack, and how players fare in it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdminPack'
              example:
                id: 7c1e5a90d3b84f26a8e04b17
                title: Warm-up
                opens_at: '2026-12-25T10:00:00Z'
                level_count: 1
                offered: false
                levels:
                - number: 1
                  variant: klondike
                  options:
                    draw: 3
                    passes: null
                    scoring: standard
                  goal:
                    cards: 1
                  allow:
                    undo: true
                    hints: all
                  par: 1
                  seed: '1'
                  tried: 1
                  passed: 1
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/variants:
    post:
      operationId: adminAddVariant
      summary: Add a game
      description: |-
        It can be played at once. A definition is never changed or removed, so other rules need another
        `id`. At most 200 can be added.
      tags: [variants]
      security:
      - adminToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Definition'
            example:
              id: open-fan
              name: Open Fan
              columns:
                sizes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
                build: same_suit
      responses:
        '201':
          description: The game, with its rules.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variant'
              example:
                id: open-fan
                name: Open Fan
                family: castle
                family_name: Castle
                rules:
                - Win by building all four foundations, each in one suit from Ace to King.
                - Build the columns downwards in one suit. Move one card at a time. Any card opens an
                  empty column.
                rulebook:
                - messages:
                  - key: rules.win_up_four
                    params: {}
                - messages:
                  - key: rules.build_same_suit
                    params: {}
                  - key: rules.move_card
                    params: {}
                  - key: rules.opens_any
                    params: {}
                hides_cards: false
                options: []
                piles:
                - {id: clubs, kind: foundation, label: clubs foundation, row: 0, column: 9, x: 9, y: 0,
                  fan: none, covered_by: []}
                - {id: diamonds, kind: foundation, label: diamonds foundation, row: 0, column: 10, x: 10,
                  y: 0, fan: none, covered_by: []}
                - {id: hearts, kind: foundation, label: hearts foundation, row: 0, column: 11, x: 11,
                  y: 0, fan: none, covered_by: []}
                - {id: spades, kind: foundation, label: spades foundation, row: 0, column: 12, x: 12,
                  y: 0, fan: none, covered_by: []}
                - {id: column1, kind: column, label: column 1, row: 1, column: 0, x: 0, y: 1, fan: down,
                  covered_by: []}
                - {id: column2, kind: column, label: column 2, row: 1, column: 1, x: 1, y: 1, fan: down,
                  covered_by: []}
                - {id: column3, kind: column, label: column 3, row: 1, column: 2, x: 2, y: 1, fan: down,
                  covered_by: []}
                - {id: column4, kind: column, label: column 4, row: 1, column: 3, x: 3, y: 1, fan: down,
                  covered_by: []}
                - {id: column5, kind: column, label: column 5, row: 1, column: 4, x: 4, y: 1, fan: down,
                  covered_by: []}
                - {id: column6, kind: column, label: column 6, row: 1, column: 5, x: 5, y: 1, fan: down,
                  covered_by: []}
                - {id: column7, kind: column, label: column 7, row: 1, column: 6, x: 6, y: 1, fan: down,
                  covered_by: []}
                - {id: column8, kind: column, label: column 8, row: 1, column: 7, x: 7, y: 1, fan: down,
                  covered_by: []}
                - {id: column9, kind: column, label: column 9, row: 1, column: 8, x: 8, y: 1, fan: down,
                  covered_by: []}
                - {id: column10, kind: column, label: column 10, row: 1, column: 9, x: 9, y: 1, fan: down,
                  covered_by: []}
                - {id: column11, kind: column, label: column 11, row: 1, column: 10, x: 10, y: 1, fan: down,
                  covered_by: []}
                - {id: column12, kind: column, label: column 12, row: 1, column: 11, x: 11, y: 1, fan: down,
                  covered_by: []}
                - {id: column13, kind: column, label: column 13, row: 1, column: 12, x: 12, y: 1, fan: down,
                  covered_by: []}
                optional_piles: []
                definition:
                  id: open-fan
                  name: Open Fan
                  columns:
                    sizes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
                    build: same_suit
                offered: true
        '200':
          description: It was there already.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variant'
              example:
                id: open-fan
                name: Open Fan
                family: castle
                family_name: Castle
                rules:
                - Win by building all four foundations, each in one suit from Ace to King.
                - Build the columns downwards in one suit. Move one card at a time. Any card opens an
                  empty column.
                rulebook:
                - messages:
                  - key: rules.win_up_four
                    params: {}
                - messages:
                  - key: rules.build_same_suit
                    params: {}
                  - key: rules.move_card
                    params: {}
                  - key: rules.opens_any
                    params: {}
                hides_cards: false
                options: []
                piles:
                - {id: clubs, kind: foundation, label: clubs foundation, row: 0, column: 9, x: 9, y: 0,
                  fan: none, covered_by: []}
                - {id: diamonds, kind: foundation, label: diamonds foundation, row: 0, column: 10, x: 10,
                  y: 0, fan: none, covered_by: []}
                - {id: hearts, kind: foundation, label: hearts foundation, row: 0, column: 11, x: 11,
                  y: 0, fan: none, covered_by: []}
                - {id: spades, kind: foundation, label: spades foundation, row: 0, column: 12, x: 12,
                  y: 0, fan: none, covered_by: []}
                - {id: column1, kind: column, label: column 1, row: 1, column: 0, x: 0, y: 1, fan: down,
                  covered_by: []}
                - {id: column2, kind: column, label: column 2, row: 1, column: 1, x: 1, y: 1, fan: down,
                  covered_by: []}
                - {id: column3, kind: column, label: column 3, row: 1, column: 2, x: 2, y: 1, fan: down,
                  covered_by: []}
                - {id: column4, kind: column, label: column 4, row: 1, column: 3, x: 3, y: 1, fan: down,
                  covered_by: []}
                - {id: column5, kind: column, label: column 5, row: 1, column: 4, x: 4, y: 1, fan: down,
                  covered_by: []}
                - {id: column6, kind: column, label: column 6, row: 1, column: 5, x: 5, y: 1, fan: down,
                  covered_by: []}
                - {id: column7, kind: column, label: column 7, row: 1, column: 6, x: 6, y: 1, fan: down,
                  covered_by: []}
                - {id: column8, kind: column, label: column 8, row: 1, column: 7, x: 7, y: 1, fan: down,
                  covered_by: []}
                - {id: column9, kind: column, label: column 9, row: 1, column: 8, x: 8, y: 1, fan: down,
                  covered_by: []}
                - {id: column10, kind: column, label: column 10, row: 1, column: 9, x: 9, y: 1, fan: down,
                  covered_by: []}
                - {id: column11, kind: column, label: column 11, row: 1, column: 10, x: 10, y: 1, fan: down,
                  covered_by: []}
                - {id: column12, kind: column, label: column 12, row: 1, column: 11, x: 11, y: 1, fan: down,
                  covered_by: []}
                - {id: column13, kind: column, label: column 13, row: 1, column: 12, x: 12, y: 1, fan: down,
                  covered_by: []}
                optional_piles: []
                definition:
                  id: open-fan
                  name: Open Fan
                  columns:
                    sizes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
                    build: same_suit
                offered: true
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '409':
          description: '`variant_exists`: A game with other rules has this `id`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                variant_exists:
                  $ref: '#/components/examples/variant_exists'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
  /v2/admin/variants/{id}:
    patch:
      operationId: adminUpdateVariant
      summary: Offer a game, or stop offering it
      description: One that is not offered has no new deals, challenges or dailies. Those that it has
        go on.
      tags: [variants]
      security:
      - adminToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VariantChange'
            example:
              offered: false
      responses:
        '200':
          description: The game, with its rules.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Variant'
              example:
                id: open-fan
                name: Open Fan
                family: castle
                family_name: Castle
                rules:
                - Win by building all four foundations, each in one suit from Ace to King.
                - Build the columns downwards in one suit. Move one card at a time. Any card opens an
                  empty column.
                rulebook:
                - messages:
                  - key: rules.win_up_four
                    params: {}
                - messages:
                  - key: rules.build_same_suit
                    params: {}
                  - key: rules.move_card
                    params: {}
                  - key: rules.opens_any
                    params: {}
                hides_cards: false
                options: []
                piles:
                - {id: clubs, kind: foundation, label: clubs foundation, row: 0, column: 9, x: 9, y: 0,
                  fan: none, covered_by: []}
                - {id: diamonds, kind: foundation, label: diamonds foundation, row: 0, column: 10, x: 10,
                  y: 0, fan: none, covered_by: []}
                - {id: hearts, kind: foundation, label: hearts foundation, row: 0, column: 11, x: 11,
                  y: 0, fan: none, covered_by: []}
                - {id: spades, kind: foundation, label: spades foundation, row: 0, column: 12, x: 12,
                  y: 0, fan: none, covered_by: []}
                - {id: column1, kind: column, label: column 1, row: 1, column: 0, x: 0, y: 1, fan: down,
                  covered_by: []}
                - {id: column2, kind: column, label: column 2, row: 1, column: 1, x: 1, y: 1, fan: down,
                  covered_by: []}
                - {id: column3, kind: column, label: column 3, row: 1, column: 2, x: 2, y: 1, fan: down,
                  covered_by: []}
                - {id: column4, kind: column, label: column 4, row: 1, column: 3, x: 3, y: 1, fan: down,
                  covered_by: []}
                - {id: column5, kind: column, label: column 5, row: 1, column: 4, x: 4, y: 1, fan: down,
                  covered_by: []}
                - {id: column6, kind: column, label: column 6, row: 1, column: 5, x: 5, y: 1, fan: down,
                  covered_by: []}
                - {id: column7, kind: column, label: column 7, row: 1, column: 6, x: 6, y: 1, fan: down,
                  covered_by: []}
                - {id: column8, kind: column, label: column 8, row: 1, column: 7, x: 7, y: 1, fan: down,
                  covered_by: []}
                - {id: column9, kind: column, label: column 9, row: 1, column: 8, x: 8, y: 1, fan: down,
                  covered_by: []}
                - {id: column10, kind: column, label: column 10, row: 1, column: 9, x: 9, y: 1, fan: down,
                  covered_by: []}
                - {id: column11, kind: column, label: column 11, row: 1, column: 10, x: 10, y: 1, fan: down,
                  covered_by: []}
                - {id: column12, kind: column, label: column 12, row: 1, column: 11, x: 11, y: 1, fan: down,
                  covered_by: []}
                - {id: column13, kind: column, label: column 13, row: 1, column: 12, x: 12, y: 1, fan: down,
                  covered_by: []}
                optional_piles: []
                definition:
                  id: open-fan
                  name: Open Fan
                  columns:
                    sizes: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
                    build: same_suit
                offered: false
        '400':
          description: '`bad_request`: The request is not well-formed HTTP. `malformed_json`: The body
            is not JSON.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                bad_request:
                  $ref: '#/components/examples/bad_request'
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '401':
          description: '`unauthorized`: The token is missing or unknown. With a `reason`, a link code
            or ID token is refused.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unauthorized:
                  $ref: '#/components/examples/unauthorized'
        '404':
          description: '`not_found`: There is no such thing, or it is another player''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '413':
          description: '`too_large`: The body is over 1 MiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: '`invalid_request`: A field is wrong; `errors` names each.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '429':
          description: '`rate_limited`: Too many requests, too much work, or too many wrong guesses; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                rate_limited:
                  $ref: '#/components/examples/rate_limited'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
        '500':
          description: '`internal_error`: A fault in the service; quote `request_id` to its operator.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal_error:
                  $ref: '#/components/examples/internal_error'
        '503':
          description: '`unavailable`: The database or sign-in provider is down, or the solver busy; see
            `Retry-After`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  $ref: '#/components/examples/unavailable'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: string
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      description: The variant's id.
components:
  securitySchemes:
    playerToken:
      type: http
      scheme: bearer
      description: The `token` in the reply to `POST /v2/games` or `POST /v2/players`.
    adminToken:
      type: http
      scheme: bearer
      description: The server's `SOLITAIRE_ADMIN_TOKEN`. Only `/v2/admin` routes need it.
    readToken:
      type: http
      scheme: bearer
      description: The server's `SOLITAIRE_READ_TOKEN`. It opens the feed, and nothing else.
  schemas:
    Message:
      type: object
      properties:
        key:
          type: string
          description: Names a sentence in `GET /v2/messages`. New keys will come.
        params:
          type: object
          description: Each placeholder's value.
          additionalProperties:
            type: string
      required: [key, params]
    FieldError:
      type: object
      properties:
        field:
          type: string
          description: A dotted path, such as `moves.2.to`.
        message:
          type: string
          description: What is wrong with it.
      required: [field, message]
    Problem:
      type: object
      properties:
        type:
          type: string
          description: 'Always `about:blank`: use `code`.'
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
        code:
          type: string
          description: 'A stable name for the problem. Today: `malformed_json`, `bad_request`, `unauthorized`,
            `hints_disabled`, `undo_disabled`, `sign_in_required`, `not_found`, `method_not_allowed`,
            `illegal_move`, `nothing_to_undo`, `nothing_to_redo`, `cannot_finish`, `game_over`, `game_not_over`,
            `not_offered`, `variant_exists`, `not_offline`, `deal_is_secret`, `history_full`, `damaged_game`,
            `already_entered`, `challenge_closed`, `attempt_unfinished`, `identity_taken`, `not_a_guest`,
            `last_token`, `cursor_expired`, `stale_version`, `too_large`, `invalid_request`, `rate_limited`,
            `internal_error`, `unavailable`.'
          x-known-values: [malformed_json, bad_request, unauthorized, hints_disabled, undo_disabled, sign_in_required,
            not_found, method_not_allowed, illegal_move, nothing_to_undo, nothing_to_redo, cannot_finish,
            game_over, game_not_over, not_offered, variant_exists, not_offline, deal_is_secret, history_full,
            damaged_game, already_entered, challenge_closed, attempt_unfinished, identity_taken, not_a_guest,
            last_token, cursor_expired, stale_version, too_large, invalid_request, rate_limited, internal_error,
            unavailable]
        detail:
          type: string
          description: A sentence to show to a person.
        reason:
          type: string
          description: 'With `illegal_move`: a stable name for the rule. With `unauthorized`: `bad_link_code`
            or `bad_id_token`, which say nothing against the bearer token. With `unavailable` or `invalid_request`:
            `no_winnable_deal`, if the solver found none. Any shuffle is still dealt.'
        messages:
          type: array
          description: 'With any refusal that a player meets in play: what to tell them, as data.'
          items:
            $ref: '#/components/schemas/Message'
        index:
          type: integer
          description: 'Of moves or events: the one that failed, from 0.'
        version:
          type: integer
          description: 'With `stale_version`: the current version.'
        errors:
          type: array
          description: With `invalid_request`.
          items:
            $ref: '#/components/schemas/FieldError'
        retry_after:
          type: integer
          description: 'With `rate_limited`: the seconds to wait.'
        request_id:
          type: string
          description: 'With `internal_error`: finds it in the log.'
      required: [code, detail, status, title, type]
    Options:
      type: object
      properties:
        draw:
          description: 'Klondike: How many cards each draw turns over. Today: `3`, `1`, `2`.'
          type: integer
          x-known-values: [3, 1, 2]
        passes:
          description: 'Klondike: Times through the stock. If left out, Vegas scoring allows as many as
            the draw. A defined game: Times through the stock. Today: from 1 to 10000.'
          type: [integer, 'null']
        scoring:
          description: 'Klondike: How points are counted. Today: `standard`, `vegas`.'
          type: string
          x-known-values: [standard, vegas]
        hard:
          description: 'Sleeping Jacks: A Jack never joins a column that holds another.'
          type: boolean
        suits:
          description: 'Spider: How many suits the 104 cards are of. Scorpion: How many suits the cards
            are of. Today: `1`, `2`, `4`.'
          type: integer
          x-known-values: [1, 2, 4]
        wraps:
          description: 'Golf: Whether King and Ace are neighbours.'
          type: boolean
        cells:
          description: 'A defined game: How many cells there are. Today: from 0 to 10.'
          type: integer
      additionalProperties: true
    GoalRequest:
      type: object
      properties:
        cards:
          type: integer
          minimum: 1
          maximum: 10000
          description: At least so many cards on the foundations, taken from TriPeaks' places, or in pillows.
        rank:
          type: string
          description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
        score:
          type: integer
          minimum: -10000
          maximum: 10000
          description: At least this score.
        max_moves:
          type: integer
          minimum: 1
          maximum: 10000
          description: Within this `move_count`. Alone, it asks for the whole win.
      additionalProperties: false
    AllowRequest:
      type: object
      properties:
        undo:
          type: boolean
          description: False forbids undo and restart.
        hints:
          type: string
          description: '`fair` forbids perfect hints and the solution. Today: `all`, `fair`, `none`.'
          x-known-values: [all, fair, none]
      additionalProperties: false
    DealNumber:
      type: object
      properties:
        source:
          type: string
          description: '`greenfelt`, `pysol` or `microsoft`. More may come.'
        number:
          type: string
          description: 'As that program shows it, such as `4` or `ms123`. For Klondike from `microsoft`
            it is the number of up to 68 digits in the game''s log file: a short one deals a nearly unshuffled
            deck.'
      required: [number, source]
      additionalProperties: false
    MoveRequest:
      type: object
      properties:
        from:
          type: string
          description: The pile to take cards from.
        to:
          type: string
          description: The pile to put them on, or `auto` for where a tap would send them. Where each
            suit has a pile, `foundation` is the card's own.
        count:
          type: [integer, 'null']
          minimum: 1
          description: 'How many cards. Left out: the only legal count, or the whole stack.'
      required: [from, to]
      additionalProperties: false
    NewGame:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
            `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
            `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
            `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
            `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
          examples: [klondike]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          $ref: '#/components/schemas/GoalRequest'
        winnable:
          type: boolean
          description: True asks for a random deal that the solver has won.
        difficulty:
          type: string
          description: 'How hard a winnable deal is for a person. Today: `easy`, `medium`, `hard`.'
          x-known-values: [easy, medium, hard]
        allow:
          $ref: '#/components/schemas/AllowRequest'
        seed:
          type: [string, 'null']
          description: The same seed always gives the same deal. The number 42 is read as "42".
          maxLength: 200
        deck:
          type: [array, 'null']
          minItems: 0
          maxItems: 200
          description: The whole pack, in dealing order. Empty is the same as left out.
          items:
            type: string
        deal_text:
          type: string
          maxLength: 20000
          description: A deal as another program writes it, in place of `deck`.
        deal_number:
          $ref: '#/components/schemas/DealNumber'
        setup:
          type: array
          minItems: 0
          maxItems: 500
          description: Moves made before play, which count for no move or point. Needs `seed` or `deck`.
          items:
            $ref: '#/components/schemas/MoveRequest'
        offline:
          type: boolean
          description: True gives the `deck`, so that the game can be synced later.
        daily:
          type: string
          description: 'With `offline`: deals your stand-in for that date''s daily, up to 7 days ahead.
            Asked again, it gives the same game. It needs a token. Written as 2026-12-25.'
        moves:
          type: array
          minItems: 0
          maxItems: 10000
          description: Moves to play from the deal. Needs `seed` or `deck`.
          items:
            $ref: '#/components/schemas/MoveRequest'
      required: [variant]
      additionalProperties: false
    Allow:
      type: object
      properties:
        undo:
          type: boolean
          description: Whether undo and restart are allowed.
        hints:
          type: string
          description: 'The server may allow less. Today: `all`, `fair`, `none`.'
          x-known-values: [all, fair, none]
      required: [hints, undo]
    DefinitionColumns:
      type: object
      properties:
        sizes:
          type: array
          description: The cards dealt to each of 1 to 20 columns.
          items:
            type: integer
        face_down:
          type: array
          description: How many of each lie face down.
          items:
            type: integer
        build:
          type: string
          description: 'Which suits go on a card one rank higher. Today: `any`, `same_suit`, `other_suit`,
            `same_colour`, `other_colour`, `none`.'
          x-known-values: [any, same_suit, other_suit, same_colour, other_colour, none]
        moves:
          type: string
          description: 'What moves at once. Today: `card`, `supermove`, `run`, `group`.'
          x-known-values: [card, supermove, run, group]
        run:
          type: string
          description: 'How the cards of a run lie. Left out: as `build`. Today: `any`, `same_suit`, `other_suit`,
            `same_colour`, `other_colour`, `none`.'
          x-known-values: [any, same_suit, other_suit, same_colour, other_colour, none]
        empty:
          type: string
          description: 'What an empty column takes. Today: `any`, `king`, `none`.'
          x-known-values: [any, king, none]
        refill:
          type: boolean
          description: Whether the reserve fills an empty column.
        kings_under:
          type: boolean
          description: Whether dealt Kings go to the bottom.
      required: [build, sizes]
    DefinitionCells:
      type: object
      properties:
        count:
          type: integer
          description: How many cells there are. From 0 to 10.
        filled:
          type: integer
          description: How many cells are dealt a card. From 0 to 10.
    DefinitionReserve:
      type: object
      properties:
        size:
          type: integer
          description: How many cards the reserve is dealt. From 0 to 20.
        stacked:
          type: boolean
          description: Whether it is one pile, with one card face up.
    DefinitionStock:
      type: object
      properties:
        to:
          type: string
          description: 'Where the stock deals. Today: `waste`, `columns`, `foundation`.'
          x-known-values: [waste, columns, foundation]
        draw:
          type: integer
          description: 'How many cards each draw turns over. Today: `1`, `2`, `3`.'
          x-known-values: [1, 2, 3]
        passes:
          type: [integer, 'null']
          description: Times through the stock. From 1 to 10000.
        needs_full_columns:
          type: boolean
          description: No deal to an empty column.
    DefinitionFoundations:
      type: object
      properties:
        build:
          type: string
          description: 'What they take. Today: `up`, `runs`, `neighbours`.'
          x-known-values: [up, runs, neighbours]
        start:
          type: string
          description: 'What they begin with. Today: `empty`, `aces`, `dealt`.'
          x-known-values: [empty, aces, dealt]
        reversible:
          type: boolean
          description: Whether a card may come back down.
        wraps:
          type: boolean
          description: Whether King and Ace are neighbours.
    DefinitionOptions:
      type: object
      properties:
        suits:
          description: A list of the values of `suits` that a player may choose.
        cells:
          description: A list of the values of `cells.count` that a player may choose.
        draw:
          description: A list of the values of `stock.draw` that a player may choose.
        passes:
          description: A list of the values of `stock.passes` that a player may choose.
        wraps:
          description: A list of the values of `foundations.wraps` that a player may choose.
    Definition:
      type: object
      properties:
        id:
          type: string
          description: Up to 40 lower-case letters, digits and `-`.
        name:
          type: string
          description: Up to 40 characters.
        packs:
          type: integer
          description: '52 or 104 cards. Today: `1`, `2`.'
          x-known-values: [1, 2]
        suits:
          type: integer
          description: 'How many suits the cards are of. Today: `4`, `2`, `1`.'
          x-known-values: [4, 2, 1]
        columns:
          $ref: '#/components/schemas/DefinitionColumns'
        cells:
          $ref: '#/components/schemas/DefinitionCells'
        reserve:
          $ref: '#/components/schemas/DefinitionReserve'
        stock:
          $ref: '#/components/schemas/DefinitionStock'
        foundations:
          $ref: '#/components/schemas/DefinitionFoundations'
        options:
          $ref: '#/components/schemas/DefinitionOptions'
      required: [columns, id, name]
    Move:
      type: object
      properties:
        from:
          type: string
          description: A pile's id.
        to:
          type: string
          description: A pile's id.
        count:
          type: integer
          description: How many cards move, from the top.
      required: [count, from, to]
    Pile:
      type: object
      properties:
        id:
          type: string
          description: The name to use in moves.
        kind:
          type: string
          description: 'What the pile is for. Today: `stock`, `waste`, `foundation`, `column`, `hand`,
            `cell`, `place`, `reserve`.'
          x-known-values: [stock, waste, foundation, column, hand, cell, place, reserve]
        face_down:
          type: integer
          description: How many face-down cards lie under `cards`.
        cards:
          type: array
          description: 'The face-up cards, bottom first: rank then suit, as in `TH`. `5P` is a pillow.'
          items:
            type: string
      required: [cards, face_down, id, kind]
    Pillow:
      type: object
      properties:
        pile:
          type: string
          description: The pile whose top four cards became the pillow.
        card:
          type: string
          description: The pillow, such as `5P`.
        replaced:
          type: array
          description: The four cards that it replaced, bottom first.
          items:
            type: string
      required: [card, pile, replaced]
    Effect:
      type: object
      properties:
        type:
          type: string
          description: '`move` takes as many cards as `cards` off the top of `from`, face-down ones if
            that is the stock, and puts `cards` on `to`, face down if that is the stock. `turn_up` shows
            the top face-down card of `from`. `pillow` replaces its top four cards with the one. Today:
            `move`, `turn_up`, `pillow`.'
          x-known-values: [move, turn_up, pillow]
        from:
          type: string
          description: A pile's id.
        to:
          type: string
          description: A pile's id. It differs from `from` only in a `move`.
        cards:
          type: array
          description: Bottom first, as they lie when face up.
          items:
            type: string
      required: [cards, from, to, type]
    PlayedMove:
      type: object
      properties:
        from:
          type: string
          description: A pile's id.
        to:
          type: string
          description: A pile's id.
        count:
          type: integer
          description: How many cards move, from the top.
        cards:
          type: array
          description: The cards that moved, bottom first, as they lie when face up.
          items:
            type: string
        turned_up:
          type: [string, 'null']
          description: The card that turned up in `from`.
        pillows:
          type: array
          description: Pillows made, on `to` or by uncovering four in `from`.
          items:
            $ref: '#/components/schemas/Pillow'
        effects:
          type: array
          description: All that happened, in order. Applying them needs no rules.
          items:
            $ref: '#/components/schemas/Effect'
      required: [cards, count, effects, from, pillows, to, turned_up]
    Game:
      type: object
      properties:
        id:
          type: string
          description: 'Random: it says nothing about the deal.'
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        allow:
          $ref: '#/components/schemas/Allow'
        difficulty:
          type: [string, 'null']
          description: 'The deal''s rating, if one was asked for: `easy`, `medium` or `hard`. On a busy
            server it may be another than that, or null.'
        challenge_id:
          type: [string, 'null']
          description: The challenge that dealt it, if one did.
        daily:
          type: [string, 'null']
          format: date
          description: The date whose daily it stands in for.
        pack_id:
          type: [string, 'null']
          description: The pack whose level it is.
        level:
          type: [integer, 'null']
          description: That level's `number`.
        par:
          type: [integer, 'null']
          description: That level's.
        stars:
          type: [integer, 'null']
          description: 'What this game has earned at that level: 0 until it is won.'
        practice:
          type: boolean
          description: Whether it is on that challenge's deal, but is no attempt.
        counts_for_record:
          type: boolean
          description: From its first move. Not a deal that you chose, a challenge or a goal.
        offline:
          type: boolean
          description: Whether it was dealt with its deck, and takes `events`.
        seed:
          type: [string, 'null']
          description: Null while the deal is secret, and for a `deck`.
        deal_number:
          description: If it was dealt by one.
          type: [object, 'null']
          properties:
            source:
              type: string
              description: The program that numbers it.
            number:
              type: string
              description: Without marks or leading zeros.
          required: [number, source]
        deal_is_secret:
          type: boolean
          description: It still hides cards, or its challenge is not final.
        status:
          type: string
          description: '`won` and `resigned` are final. Today: `playing`, `won`, `lost`, `resigned`.'
          x-known-values: [playing, won, lost, resigned]
        version:
          type: integer
          description: How many events the game has. It only grows.
        move_count:
          type: integer
          description: How many moves are in effect.
        score:
          type: [integer, 'null']
          description: Null in a game without a score.
        redeals_left:
          type: [integer, 'null']
          description: Null with no limit, or no stock.
        hints_used:
          type: [integer, 'null']
          description: The earlier versions at which a hint or solution was given. Null for a game stored
            before this was counted.
        undos_used:
          type: integer
          description: How many undos and restarts it has had.
        play_seconds:
          type: integer
          description: The time between its events, each gap at most 120 s. 0 unless `timed`.
        timed:
          type: boolean
          description: False once an event came late, or with a wrong time.
        created_at:
          type: string
          format: date-time
          description: When the game was dealt.
        updated_at:
          type: string
          format: date-time
          description: When it reached this version.
        deck:
          type: [array, 'null']
          description: 'Of an offline game: every card, in dealing order.'
          items:
            type: string
        definition:
          $ref: '#/components/schemas/Definition'
        setup:
          type: array
          description: Made before play. Not while it is secret.
          items:
            $ref: '#/components/schemas/Move'
        progress:
          description: Null with no goal.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: How many are done with, as the goal counts them.
            moves_left:
              type: [integer, 'null']
              description: Null with no `max_moves`.
          required: [cards, moves_left]
        can_undo:
          type: boolean
          description: Whether an undo would succeed.
        can_redo:
          type: boolean
          description: Whether a redo would succeed.
        can_finish:
          type: boolean
          description: Whether `finish` would win the game.
        piles:
          type: array
          description: Every pile, empty ones too.
          items:
            $ref: '#/components/schemas/Pile'
        legal_moves:
          type: array
          description: Every legal move. Each can be posted as it is.
          items:
            $ref: '#/components/schemas/Move'
        safe_moves:
          type: array
          description: Moves to the foundations that never cost the win or the goal, as a batch.
          items:
            $ref: '#/components/schemas/Move'
        played:
          type: array
          description: 'After a change: the moves made, in order.'
          items:
            $ref: '#/components/schemas/PlayedMove'
        undone:
          type: array
          description: 'After a change: the moves taken back, latest first, each as it was made.'
          items:
            $ref: '#/components/schemas/PlayedMove'
        solution:
          type: array
          description: 'With a winnable offline deal, if perfect hints are allowed: a win from the deal.'
          items:
            $ref: '#/components/schemas/Move'
        token:
          type: string
          description: 'After a create with no token: the new player''s.'
      required: [allow, can_finish, can_redo, can_undo, challenge_id, counts_for_record, created_at, daily,
        deal_is_secret, deal_number, deck, difficulty, goal, hints_used, id, legal_moves, level, move_count,
        offline, options, pack_id, par, piles, play_seconds, practice, progress, redeals_left, safe_moves,
        score, seed, stars, status, timed, undos_used, updated_at, variant, version]
    RandomDeal:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
            `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
            `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
            `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
            `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
          examples: [klondike]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          $ref: '#/components/schemas/GoalRequest'
        winnable:
          type: boolean
          description: True asks for a random deal that the solver has won.
        difficulty:
          type: string
          description: 'How hard a winnable deal is for a person. Today: `easy`, `medium`, `hard`.'
          x-known-values: [easy, medium, hard]
        allow:
          $ref: '#/components/schemas/AllowRequest'
      required: [variant]
      additionalProperties: false
    OfflineDealsRequest:
      type: object
      properties:
        deals:
          type: array
          minItems: 1
          maxItems: 10
          description: One for each game.
          items:
            $ref: '#/components/schemas/RandomDeal'
      required: [deals]
      additionalProperties: false
    OfflineDeals:
      type: object
      properties:
        items:
          type: array
          description: In the order asked for.
          items:
            $ref: '#/components/schemas/Game'
      required: [items]
    GameSummary:
      type: object
      properties:
        id:
          type: string
          description: 'Random: it says nothing about the deal.'
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        allow:
          $ref: '#/components/schemas/Allow'
        difficulty:
          type: [string, 'null']
          description: 'The deal''s rating, if one was asked for: `easy`, `medium` or `hard`. On a busy
            server it may be another than that, or null.'
        challenge_id:
          type: [string, 'null']
          description: The challenge that dealt it, if one did.
        daily:
          type: [string, 'null']
          format: date
          description: The date whose daily it stands in for.
        pack_id:
          type: [string, 'null']
          description: The pack whose level it is.
        level:
          type: [integer, 'null']
          description: That level's `number`.
        par:
          type: [integer, 'null']
          description: That level's.
        stars:
          type: [integer, 'null']
          description: 'What this game has earned at that level: 0 until it is won.'
        practice:
          type: boolean
          description: Whether it is on that challenge's deal, but is no attempt.
        counts_for_record:
          type: boolean
          description: From its first move. Not a deal that you chose, a challenge or a goal.
        offline:
          type: boolean
          description: Whether it was dealt with its deck, and takes `events`.
        seed:
          type: [string, 'null']
          description: Null while the deal is secret, and for a `deck`.
        deal_number:
          description: If it was dealt by one.
          type: [object, 'null']
          properties:
            source:
              type: string
              description: The program that numbers it.
            number:
              type: string
              description: Without marks or leading zeros.
          required: [number, source]
        deal_is_secret:
          type: boolean
          description: It still hides cards, or its challenge is not final.
        status:
          type: string
          description: '`won` and `resigned` are final. Today: `playing`, `won`, `lost`, `resigned`.'
          x-known-values: [playing, won, lost, resigned]
        version:
          type: integer
          description: How many events the game has. It only grows.
        move_count:
          type: integer
          description: How many moves are in effect.
        score:
          type: [integer, 'null']
          description: Null in a game without a score.
        redeals_left:
          type: [integer, 'null']
          description: Null with no limit, or no stock.
        hints_used:
          type: [integer, 'null']
          description: The earlier versions at which a hint or solution was given. Null for a game stored
            before this was counted.
        undos_used:
          type: integer
          description: How many undos and restarts it has had.
        play_seconds:
          type: integer
          description: The time between its events, each gap at most 120 s. 0 unless `timed`.
        timed:
          type: boolean
          description: False once an event came late, or with a wrong time.
        created_at:
          type: string
          format: date-time
          description: When the game was dealt.
        updated_at:
          type: string
          format: date-time
          description: When it reached this version.
      required: [allow, challenge_id, counts_for_record, created_at, daily, deal_is_secret, deal_number,
        difficulty, goal, hints_used, id, level, move_count, offline, options, pack_id, par, play_seconds,
        practice, redeals_left, score, seed, stars, status, timed, undos_used, updated_at, variant, version]
    GamePage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: In the order asked for.
          items:
            $ref: '#/components/schemas/GameSummary'
      required: [items, next_cursor]
    Event:
      type: object
      properties:
        version:
          type: integer
          description: The game's version after this event.
        type:
          type: string
          description: 'What happened. Today: `move`, `undo`, `redo`, `restart`, `resign`.'
          x-known-values: [move, undo, redo, restart, resign]
        move:
          description: The move, for a `move`.
          type: [object, 'null']
          properties:
            from:
              type: string
              description: A pile's id.
            to:
              type: string
              description: A pile's id.
            count:
              type: integer
              description: How many cards move, from the top.
          required: [count, from, to]
        steps:
          type: [integer, 'null']
          description: The moves covered by an undo, redo or restart.
        at:
          type: string
          format: date-time
          description: When it was stored or, if it was synced, played.
        played:
          type: array
          description: The moves that it made or redid, in order.
          items:
            $ref: '#/components/schemas/PlayedMove'
        undone:
          type: array
          description: The moves that it took back, latest first.
          items:
            $ref: '#/components/schemas/PlayedMove'
      required: [at, move, played, steps, type, undone, version]
    EventPage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: Oldest first, undone moves included.
          items:
            $ref: '#/components/schemas/Event'
      required: [items, next_cursor]
    Export:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Present if it has one.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        setup:
          type: array
          description: Present if it has one.
          items:
            $ref: '#/components/schemas/Move'
        seed:
          type: string
          description: Present if the game has a seed.
        deck:
          type: array
          description: Present if it has none.
          items:
            type: string
        moves:
          type: array
          description: The moves in effect.
          items:
            $ref: '#/components/schemas/Move'
      required: [moves, options, variant]
    Hint:
      type: object
      properties:
        move:
          description: The move to make. Null when nothing useful is left, or the game is over or full.
          type: [object, 'null']
          properties:
            from:
              type: string
              description: A pile's id.
            to:
              type: string
              description: A pile's id.
            count:
              type: integer
              description: How many cards move, from the top.
          required: [count, from, to]
        messages:
          type: array
          description: The explanation as data, one item a sentence.
          items:
            $ref: '#/components/schemas/Message'
        verdict:
          type: string
          description: '`unwinnable` is a proof. Today: `winnable`, `unwinnable`, `unknown`.'
          x-known-values: [winnable, unwinnable, unknown]
        moves_to_win:
          type: [integer, 'null']
          description: The length of the winning line.
        undos_to_winnable:
          type: [integer, 'null']
          description: The fewest undos back to a position known to be winnable.
        win_chance:
          type: [number, 'null']
          description: 'From 0 to 1: an estimate of winning by this move and then hints of this mode,
            with no undo. With no verdict, null for a perfect hint and near the game''s limit of events.'
        explanation:
          type: string
          description: Why, in a sentence that names no unseen card.
        version:
          type: integer
          description: The version of the game that the hint is for.
      required: [explanation, messages, move, moves_to_win, undos_to_winnable, verdict, version, win_chance]
    Solution:
      type: object
      properties:
        verdict:
          type: string
          description: '`unwinnable` is a proof. Today: `winnable`, `unwinnable`, `unknown`.'
          x-known-values: [winnable, unwinnable, unknown]
        moves:
          type: array
          description: With `winnable`, the moves that win. Otherwise empty.
          items:
            $ref: '#/components/schemas/Move'
      required: [moves, verdict]
    Batch:
      type: object
      properties:
        moves:
          type: array
          minItems: 1
          maxItems: 10000
          items:
            $ref: '#/components/schemas/MoveRequest'
      required: [moves]
      additionalProperties: false
    Steps:
      type: object
      properties:
        steps:
          type: integer
          default: 1
          minimum: 1
          description: How many moves.
      additionalProperties: false
    Empty:
      type: object
      properties: {}
      additionalProperties: false
    PlayedEventRequest:
      type: object
      properties:
        type:
          type: string
          description: 'What the player did. Today: `move`, `undo`, `redo`, `restart`, `resign`.'
          x-known-values: [move, undo, redo, restart, resign]
        move:
          $ref: '#/components/schemas/MoveRequest'
        steps:
          type: integer
          minimum: 0
          maximum: 10000
          description: The moves that an undo or redo covers; left out, 1. A restart covers all.
        at:
          type: string
          description: 'When. It is moved as far as it takes to be in order, and between the deal and
            now. Left out: now. The game is no longer `timed` if that moves it over 2 s, or if it is left
            out of a sync of several new events.'
          format: date-time
        hinted:
          type: boolean
          description: True if the app gave a hint just before it.
      required: [type]
      additionalProperties: false
    SyncRequest:
      type: object
      properties:
        from_version:
          type: integer
          minimum: 0
          maximum: 10001
          description: The game's `version` before the first of these events.
        events:
          type: array
          minItems: 0
          maxItems: 10001
          items:
            $ref: '#/components/schemas/PlayedEventRequest'
      required: [events, from_version]
      additionalProperties: false
    ReviewedMove:
      type: object
      properties:
        version:
          type: integer
          description: The game's version after this move.
        move:
          $ref: '#/components/schemas/Move'
        win_chance:
          type: [number, 'null']
          description: The fair hint's, on the table after this move. Null if it has none.
        best_chance:
          type: [number, 'null']
          description: '`win_chance` plus what the move cost, if it is not `good`.'
        hinted:
          type: boolean
          description: Whether a hint had just given it. It is then `good`.
        grade:
          type: string
          description: '`good`, `inaccuracy`, `mistake` or `blunder`. More may come.'
        better:
          description: The move to have made. Null for a good one.
          type: [object, 'null']
          properties:
            from:
              type: string
              description: A pile's id.
            to:
              type: string
              description: A pile's id.
            count:
              type: integer
              description: How many cards move, from the top.
          required: [count, from, to]
        better_line:
          type: array
          description: From `better` to its point, as a batch to post in place of this move. Empty if
            good.
          items:
            $ref: '#/components/schemas/Move'
        better_effects:
          type: array
          description: What `better_line` does, short of showing a new card.
          items:
            $ref: '#/components/schemas/Effect'
        explanation:
          type: string
          description: What it cost, and why `better`. Empty for a good move.
        messages:
          type: array
          description: The explanation as data, one item a sentence.
          items:
            $ref: '#/components/schemas/Message'
      required: [best_chance, better, better_effects, better_line, explanation, grade, hinted, messages,
        move, version, win_chance]
    Review:
      type: object
      properties:
        complete:
          type: boolean
          description: If false, ask again.
        accuracy:
          type: [integer, 'null']
          description: From 0 to 100. Null until complete, or if there was too little to judge.
        explanation:
          type: string
          description: Why `accuracy` is null, or what lowered it apart from the graded moves. May be
            empty.
        messages:
          type: array
          description: The explanation as data, one item a sentence.
          items:
            $ref: '#/components/schemas/Message'
        first_win_chance:
          type: [number, 'null']
          description: The fair hint's, before the first of `moves`. Null if there is none.
        hints_used:
          type: [integer, 'null']
          description: As in the game.
        undos_used:
          type: integer
          description: As in the game. Moves taken back are not graded.
        deal_verdict:
          type: string
          description: 'On the real deal. Today: `winnable`, `unwinnable`, `unknown`.'
          x-known-values: [winnable, unwinnable, unknown]
        lost_at_version:
          type: [integer, 'null']
          description: The first after which no play could win. Null in an open challenge.
        last_winnable_version:
          type: [integer, 'null']
          description: The latest at which the real deal is known to be winnable. Null in an open challenge.
        winning_move:
          description: In place of the move at `lost_at_version`, it keeps the real deal winnable.
          type: [object, 'null']
          properties:
            from:
              type: string
              description: A pile's id.
            to:
              type: string
              description: A pile's id.
            count:
              type: integer
              description: How many cards move, from the top.
          required: [count, from, to]
        key_moments:
          type: array
          description: The versions of up to three faults, the costliest first, each made while the real
            deal could still be won. Empty in an open challenge.
          items:
            type: integer
        moves:
          type: array
          description: The moves in effect, up to the first 1,000.
          items:
            $ref: '#/components/schemas/ReviewedMove'
      required: [accuracy, complete, deal_verdict, explanation, first_win_chance, hints_used, key_moments,
        last_winnable_version, lost_at_version, messages, moves, undos_used, winning_move]
    GivenPile:
      type: object
      properties:
        id:
          type: string
          description: As in `GET /v2/variants`. One left out is empty.
        kind:
          type: string
          description: Ignored, so that a game's piles can be sent as they are.
        face_down:
          type: integer
          minimum: 0
          maximum: 104
          description: 'Left out: as many as `hidden_cards`.'
        cards:
          type: array
          minItems: 0
          maxItems: 104
          description: The face-up cards, bottom first.
          items:
            type: string
        hidden_cards:
          type: array
          minItems: 0
          maxItems: 104
          description: The face-down cards if all are known, bottom first.
          items:
            type: string
      required: [id]
      additionalProperties: false
    Position:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
            `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
            `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
            `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
            `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
          examples: [klondike]
        options:
          $ref: '#/components/schemas/Options'
        deal_text:
          type: string
          maxLength: 20000
          description: A deal or a game in progress, as another program writes it.
        piles:
          type: array
          minItems: 0
          maxItems: 60
          description: In place of `deal_text`.
          items:
            $ref: '#/components/schemas/GivenPile'
        redeals_left:
          type: integer
          minimum: 0
          maximum: 9999
          description: 'Left out: as at the deal.'
        goal:
          $ref: '#/components/schemas/GoalRequest'
        score:
          type: integer
          minimum: -10000
          maximum: 10000
          description: 'So far, for a `goal`. Left out: as at the deal.'
        move_count:
          type: integer
          minimum: 0
          maximum: 10000
          description: 'So far, for a `goal`. Left out: 0.'
      required: [variant]
      additionalProperties: false
    Advice:
      type: object
      properties:
        move:
          description: The move to make. Null when nothing useful is left, or the game is over or full.
          type: [object, 'null']
          properties:
            from:
              type: string
              description: A pile's id.
            to:
              type: string
              description: A pile's id.
            count:
              type: integer
              description: How many cards move, from the top.
          required: [count, from, to]
        messages:
          type: array
          description: The explanation as data, one item a sentence.
          items:
            $ref: '#/components/schemas/Message'
        verdict:
          type: string
          description: '`unwinnable` is a proof. Today: `winnable`, `unwinnable`, `unknown`.'
          x-known-values: [winnable, unwinnable, unknown]
        moves_to_win:
          type: [integer, 'null']
          description: The length of the winning line.
        win_chance:
          type: [number, 'null']
          description: 'From 0 to 1: an estimate of winning by this move and then hints of this mode,
            with no undo. With no verdict, null for a perfect hint and near the game''s limit of events.'
        explanation:
          type: string
          description: Why, in a sentence that names no unseen card.
        moves:
          type: array
          description: Make them all before asking again. With `winnable`, a whole win.
          items:
            $ref: '#/components/schemas/Move'
      required: [explanation, messages, move, moves, moves_to_win, verdict, win_chance]
    NewChallenge:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
            `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
            `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
            `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
            `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          $ref: '#/components/schemas/GoalRequest'
        difficulty:
          type: string
          description: 'Left out: any winnable deal. Today: `easy`, `medium`, `hard`.'
          x-known-values: [easy, medium, hard]
        from_game:
          type: string
          description: 'In place of those four: a game that you won on a random deal of your own.'
        allow:
          $ref: '#/components/schemas/AllowRequest'
        rank_by:
          type: string
          description: 'Left out: `moves`. Today: `moves`, `score`, `seconds`.'
          x-known-values: [moves, score, seconds]
        closes_at:
          type: string
          description: 'Within 30 days. Left out: in 7.'
          format: date-time
        signed_in_only:
          type: boolean
          description: True keeps guests out.
      additionalProperties: false
    Challenge:
      type: object
      properties:
        id:
          type: string
          description: It cannot be guessed, and whoever has it may enter.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        difficulty:
          type: [string, 'null']
          description: '`easy`, `medium` or `hard`, if one was asked for.'
        allow:
          $ref: '#/components/schemas/Allow'
        rank_by:
          type: string
          description: '`moves`, `score` or `seconds`.'
        ranks_resigned:
          type: boolean
          description: Whether an attempt that is resigned is ranked too.
        signed_in_only:
          type: boolean
          description: Whether guests are kept out.
        par:
          type: integer
          description: 'The moves in the solver''s win: its shortest, unless `rank_by` is `score` and
            the game has a search for that. In most games it can be beaten.'
        date:
          type: [string, 'null']
          format: date
          description: The day of a daily.
        title:
          type: [string, 'null']
          description: Of an operator's event. Show it as text.
        maker:
          description: The player who made it, unless they are deleted or banned.
          type: [object, 'null']
          properties:
            player_id:
              type: string
              description: Their id.
            name:
              type: [string, 'null']
              description: Their name now. Show it as text.
          required: [name, player_id]
        opens_at:
          type: [string, 'null']
          format: date-time
          description: Of an operator's event.
        closes_at:
          type: string
          format: date-time
          description: Only what ends before this is ranked. A daily's is your midnight.
        closed:
          type: boolean
          description: Whether that time has come.
        final_at:
          type: string
          format: date-time
          description: 'When it has closed for everyone: the board is final, and the deal no secret.'
        entrants:
          type: integer
          description: How many have entered, whether or not they won.
        seed:
          type: [string, 'null']
          description: Null until `final_at`, and for a deck.
        my_game_id:
          type: [string, 'null']
          description: Your game, if you entered. It may be deleted.
      required: [allow, closed, closes_at, date, difficulty, entrants, final_at, goal, id, maker, my_game_id,
        opens_at, options, par, rank_by, ranks_resigned, seed, signed_in_only, title, variant]
    ChallengePage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: In the order that the route gives.
          items:
            $ref: '#/components/schemas/Challenge'
      required: [items, next_cursor]
    CalendarDay:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The day of a daily.
        state:
          type: string
          description: '`won` by any win in your day or the two hours after it; `won_late` later; `mended`
            by an admin, which counts for the streak. Today: `none`, `played`, `won_late`, `mended`, `won`.'
          x-known-values: [none, played, won_late, mended, won]
        game_id:
          type: [string, 'null']
          description: The attempt, practice or stand-in. It may be deleted.
        offline:
          type: boolean
          description: Whether a stand-in gave the day its state.
      required: [date, game_id, offline, state]
    Calendar:
      type: object
      properties:
        items:
          type: array
          description: Oldest first, up to today or the last day won.
          items:
            $ref: '#/components/schemas/CalendarDay'
      required: [items]
    PracticeRequest:
      type: object
      properties:
        offline:
          type: boolean
          description: As for any game. The challenge's `final_at` must have come.
      additionalProperties: false
    Standing:
      type: object
      properties:
        rank:
          type: integer
          description: From 1. Of two equal results, the earlier stands higher.
        player_id:
          type: string
          description: Whose it is.
        name:
          type: [string, 'null']
          description: Their name now. Show it as text.
        moves:
          type: integer
          description: Every move made, redone and taken back ones too.
        score:
          type: [integer, 'null']
          description: Null in a game without a score.
        seconds:
          type: integer
          description: From entering to finishing, by the clock.
        hints_used:
          type: [integer, 'null']
          description: As in the game.
        undos_used:
          type: integer
          description: As in the game.
        finished_at:
          type: string
          format: date-time
          description: When it was won or resigned.
        resigned:
          type: boolean
          description: Only with `ranks_resigned`.
        extra_help:
          type: boolean
          description: True for the win that the challenge was made from, if it had hints or undos and
            the challenge limits those. Show it beside the rank.
      required: [extra_help, finished_at, hints_used, moves, name, player_id, rank, resigned, score, seconds,
        undos_used]
    Leaderboard:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: Best first.
          items:
            $ref: '#/components/schemas/Standing'
        me:
          description: Your own entry, wherever it stands. Null if it is not ranked.
          type: [object, 'null']
          properties:
            rank:
              type: integer
              description: From 1. Of two equal results, the earlier stands higher.
            player_id:
              type: string
              description: Whose it is.
            name:
              type: [string, 'null']
              description: Their name now. Show it as text.
            moves:
              type: integer
              description: Every move made, redone and taken back ones too.
            score:
              type: [integer, 'null']
              description: Null in a game without a score.
            seconds:
              type: integer
              description: From entering to finishing, by the clock.
            hints_used:
              type: [integer, 'null']
              description: As in the game.
            undos_used:
              type: integer
              description: As in the game.
            finished_at:
              type: string
              format: date-time
              description: When it was won or resigned.
            resigned:
              type: boolean
              description: Only with `ranks_resigned`.
            extra_help:
              type: boolean
              description: True for the win that the challenge was made from, if it had hints or undos
                and the challenge limits those. Show it beside the rank.
          required: [extra_help, finished_at, hints_used, moves, name, player_id, rank, resigned, score,
            seconds, undos_used]
        me_struck:
          type: boolean
          description: Whether an admin has taken your entry off the board.
        previous_cursor:
          type: [string, 'null']
          description: Pass it as `cursor` for the page above. Null at the top.
      required: [items, me, me_struck, next_cursor, previous_cursor]
    PackSummary:
      type: object
      properties:
        id:
          type: string
          description: The pack's.
        title:
          type: string
          description: Show it as text.
        opens_at:
          type: string
          format: date-time
          description: Players see it from then on.
        level_count:
          type: integer
          description: How many levels it has.
        stars:
          type: integer
          description: Yours, over all its levels.
        levels_won:
          type: integer
          description: How many you have won.
      required: [id, level_count, levels_won, opens_at, stars, title]
    PackPage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: The first to open comes first.
          items:
            $ref: '#/components/schemas/PackSummary'
      required: [items, next_cursor]
    Level:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null if it asks for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        allow:
          $ref: '#/components/schemas/Allow'
        par:
          type: integer
          description: The moves in the win that proved it. It may be beaten.
        stars:
          type: integer
          description: Your best, from 0 to 3.
      required: [allow, goal, number, options, par, stars, variant]
    Pack:
      type: object
      properties:
        id:
          type: string
          description: The pack's.
        title:
          type: string
          description: Show it as text.
        opens_at:
          type: string
          format: date-time
          description: Players see it from then on.
        level_count:
          type: integer
          description: How many levels it has.
        stars:
          type: integer
          description: Yours, over all its levels.
        levels_won:
          type: integer
          description: How many you have won.
        levels:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/Level'
      required: [id, level_count, levels, levels_won, opens_at, stars, title]
    LevelGameRequest:
      type: object
      properties:
        offline:
          type: boolean
          description: As for any game. It earns its stars when it is synced.
      additionalProperties: false
    PlayerRequest:
      type: object
      properties:
        time_zone:
          type: [string, 'null']
          description: 'An IANA name, such as `Asia/Tokyo`, by which days go. Null: the operator''s.'
        device:
          type: string
          description: A name for the first token's device.
          minLength: 1
          maxLength: 40
      additionalProperties: false
    Player:
      type: object
      properties:
        id:
          type: string
          description: Names the player to an admin. It is no secret.
        token:
          type: string
          description: The bearer token. It is shown only this once.
        time_zone:
          type: [string, 'null']
          description: 'By which their days go. Null: the operator''s.'
      required: [id, time_zone, token]
    Profile:
      type: object
      properties:
        id:
          type: string
          description: Names the player to an admin. It is no secret.
        name:
          type: [string, 'null']
          description: 'As they chose it: show it as text. Not unique.'
        signed_in:
          type: boolean
          description: Whether they have signed in, and not anonymously.
        daily_streak:
          type: integer
          description: Days in a row, to today or yesterday, with a daily won.
        best_daily_streak:
          type: integer
          description: The longest such row.
        time_zone:
          type: [string, 'null']
          description: 'By which their days go. Null: the operator''s.'
        banned:
          type: boolean
          description: If so they still play, but stand on no board.
        name_locked:
          type: boolean
          description: If so only an admin can change their name.
        created_at:
          type: string
          format: date-time
          description: When they started.
      required: [banned, best_daily_streak, created_at, daily_streak, id, name, name_locked, signed_in,
        time_zone]
    ProfileChange:
      type: object
      properties:
        name:
          type: [string, 'null']
          description: In any script. Null clears it.
          minLength: 1
          maxLength: 32
        time_zone:
          type: [string, 'null']
          description: 'An IANA name, such as `Asia/Tokyo`, by which days go. Null: the operator''s.'
      additionalProperties: false
    WinsByDifficulty:
      type: object
      properties:
        easy:
          type: integer
          description: Wins of deals that were asked for by difficulty.
        medium:
          type: integer
          description: As `easy`.
        hard:
          type: integer
          description: As `easy`.
      required: [easy, hard, medium]
    Record:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        played:
          type: integer
          description: Deals that the server chose for them alone, once moved in.
        won:
          type: integer
          description: How many of those they won.
        won_unassisted:
          type: integer
          description: Wins with no hint and no undo.
        streak:
          type: integer
          description: Wins in a row, passing over an unfinished newest game.
        best_streak:
          type: integer
          description: The longest such row.
        best_score:
          type: [integer, 'null']
          description: Of the wins with no hint.
        fewest_moves:
          type: [integer, 'null']
          description: The least `move_count` of those.
        best_seconds:
          type: [integer, 'null']
          description: The least `play_seconds` of those.
        total_seconds:
          type: integer
          description: The `play_seconds` of all the wins that were timed.
        average_seconds:
          type: [integer, 'null']
          description: The mean of those.
        won_by_difficulty:
          $ref: '#/components/schemas/WinsByDifficulty'
        played_offline:
          type: integer
          description: How many of `played` were offline games.
        won_offline:
          type: integer
          description: How many of `won` were.
      required: [average_seconds, best_score, best_seconds, best_streak, fewest_moves, options, played,
        played_offline, streak, total_seconds, variant, won, won_by_difficulty, won_offline, won_unassisted]
    RecordPage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: One for each variant and set of options that was played.
          items:
            $ref: '#/components/schemas/Record'
      required: [items, next_cursor]
    PlayerRecord:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        played:
          type: integer
          description: Games dealt, finished or not; offline ones, once started.
        won:
          type: integer
          description: Games won.
        best_score:
          type: [integer, 'null']
          description: The highest score that any of them stands at.
        fewest_moves:
          type: [integer, 'null']
          description: The shortest win.
      required: [best_score, fewest_moves, played, variant, won]
    Stats:
      type: object
      properties:
        items:
          type: array
          description: One for each variant.
          items:
            $ref: '#/components/schemas/PlayerRecord'
      required: [items]
    LinkCode:
      type: object
      properties:
        code:
          type: string
          description: To type on the other device. It works once.
        expires_at:
          type: string
          format: date-time
          description: In 10 minutes.
      required: [code, expires_at]
    TokenRequest:
      type: object
      properties:
        link_code:
          type: string
          maxLength: 100
          description: From the player's other device. Letter case, spaces and dashes are ignored.
        id_token:
          type: string
          maxLength: 16384
          description: An OpenID Connect ID token from one of the server's providers.
        merge_guest:
          type: boolean
          description: True moves all that is the bearer's to that player. It cannot be undone.
        device:
          type: string
          description: A name for the new token's device.
          minLength: 1
          maxLength: 40
      additionalProperties: false
    NewToken:
      type: object
      properties:
        player_id:
          type: string
          description: Whose it is.
        token:
          type: string
          description: The bearer token. It is shown only this once.
        merged:
          type: boolean
          description: Whether this request merged a guest into that player.
      required: [merged, player_id, token]
    Token:
      type: object
      properties:
        id:
          type: string
          description: Names the token, to revoke it. It opens nothing.
        device:
          type: [string, 'null']
          description: 'As the player named it: show it as text.'
        created_at:
          type: string
          format: date-time
          description: When it was given out.
        last_used_on:
          type: [string, 'null']
          format: date
          description: In UTC. Null if no use has been noted.
        session_id:
          type: string
          description: The same for all the tokens that one device has held.
        current:
          type: boolean
          description: Whether this request came with it.
      required: [created_at, current, device, id, last_used_on, session_id]
    TokenPage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Token'
      required: [items, next_cursor]
    TokenChange:
      type: object
      properties:
        device:
          type: [string, 'null']
          description: The device's name. Null clears it.
          minLength: 1
          maxLength: 40
      additionalProperties: false
    IdentityRequest:
      type: object
      properties:
        id_token:
          type: string
          maxLength: 16384
          description: An OpenID Connect ID token from one of the server's providers.
      required: [id_token]
      additionalProperties: false
    Identity:
      type: object
      properties:
        id:
          type: string
          description: Names the identity, to remove it.
        issuer:
          type: string
          description: Its provider.
        created_at:
          type: string
          format: date-time
          description: When it was added.
      required: [created_at, id, issuer]
    IdentityPage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Identity'
      required: [items, next_cursor]
    StoredPlayer:
      type: object
      properties:
        id:
          type: string
          description: Names the player to an admin. It is no secret.
        name:
          type: [string, 'null']
          description: 'As they chose it: show it as text. Not unique.'
        signed_in:
          type: boolean
          description: Whether they have signed in, and not anonymously.
        daily_streak:
          type: integer
          description: Days in a row, to today or yesterday, with a daily won.
        best_daily_streak:
          type: integer
          description: The longest such row.
        time_zone:
          type: [string, 'null']
          description: 'By which their days go. Null: the operator''s.'
        banned:
          type: boolean
          description: If so they still play, but stand on no board.
        name_locked:
          type: boolean
          description: If so only an admin can change their name.
        created_at:
          type: string
          format: date-time
          description: When they started.
        issuer:
          type: [string, 'null']
          description: The provider of the first of their `identities`.
        subject:
          type: [string, 'null']
          description: Their id there.
        active_days:
          type: array
          description: When they played, for the operator's counts.
          items:
            type: string
            format: date
      required: [active_days, banned, best_daily_streak, created_at, daily_streak, id, issuer, name, name_locked,
        signed_in, subject, time_zone]
    SignIn:
      type: object
      properties:
        session_id:
          type: string
          description: As in the tokens of the device that showed the ID token.
        expires_at:
          type: string
          format: date-time
          description: When the ID token expires.
        revoked:
          type: boolean
          description: Whether that device was signed out.
      required: [expires_at, revoked, session_id]
    StoredIdentity:
      type: object
      properties:
        id:
          type: string
          description: Names the identity, to remove it.
        issuer:
          type: string
          description: Its provider.
        created_at:
          type: string
          format: date-time
          description: When it was added.
        subject:
          type: string
          description: Their id at that provider.
        anonymous:
          type: boolean
          description: Whether it has only ever called them anonymous.
        sign_ins:
          type: array
          description: The ID tokens whose hashes are remembered.
          items:
            $ref: '#/components/schemas/SignIn'
        revoked_through:
          type: [string, 'null']
          format: date-time
          description: ID tokens issued by then are refused.
      required: [anonymous, created_at, id, issuer, revoked_through, sign_ins, subject]
    StoredEvent:
      type: object
      properties:
        version:
          type: integer
          description: The game's version after this event.
        action:
          type: string
          description: Such as `column3>column5*2`, `undo*1` or `resign`.
        at:
          type: string
          format: date-time
          description: When it was stored or, if it was synced, played.
      required: [action, at, version]
    StoredGame:
      type: object
      properties:
        id:
          type: string
          description: 'Random: it says nothing about the deal.'
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        allow:
          $ref: '#/components/schemas/Allow'
        difficulty:
          type: [string, 'null']
          description: 'The deal''s rating, if one was asked for: `easy`, `medium` or `hard`. On a busy
            server it may be another than that, or null.'
        challenge_id:
          type: [string, 'null']
          description: The challenge that dealt it, if one did.
        daily:
          type: [string, 'null']
          format: date
          description: The date whose daily it stands in for.
        pack_id:
          type: [string, 'null']
          description: The pack whose level it is.
        level:
          type: [integer, 'null']
          description: That level's `number`.
        par:
          type: [integer, 'null']
          description: That level's.
        stars:
          type: [integer, 'null']
          description: 'What this game has earned at that level: 0 until it is won.'
        practice:
          type: boolean
          description: Whether it is on that challenge's deal, but is no attempt.
        counts_for_record:
          type: boolean
          description: From its first move. Not a deal that you chose, a challenge or a goal.
        offline:
          type: boolean
          description: Whether it was dealt with its deck, and takes `events`.
        seed:
          type: [string, 'null']
          description: Null while the deal is secret, and for a `deck`.
        deal_number:
          description: If it was dealt by one.
          type: [object, 'null']
          properties:
            source:
              type: string
              description: The program that numbers it.
            number:
              type: string
              description: Without marks or leading zeros.
          required: [number, source]
        deal_is_secret:
          type: boolean
          description: It still hides cards, or its challenge is not final.
        status:
          type: string
          description: '`won` and `resigned` are final. Today: `playing`, `won`, `lost`, `resigned`.'
          x-known-values: [playing, won, lost, resigned]
        version:
          type: integer
          description: How many events the game has. It only grows.
        move_count:
          type: integer
          description: How many moves are in effect.
        score:
          type: [integer, 'null']
          description: Null in a game without a score.
        redeals_left:
          type: [integer, 'null']
          description: Null with no limit, or no stock.
        hints_used:
          type: [integer, 'null']
          description: The earlier versions at which a hint or solution was given. Null for a game stored
            before this was counted.
        undos_used:
          type: integer
          description: How many undos and restarts it has had.
        play_seconds:
          type: integer
          description: The time between its events, each gap at most 120 s. 0 unless `timed`.
        timed:
          type: boolean
          description: False once an event came late, or with a wrong time.
        created_at:
          type: string
          format: date-time
          description: When the game was dealt.
        updated_at:
          type: string
          format: date-time
          description: When it reached this version.
        deck:
          type: [array, 'null']
          description: In dealing order. Null while it is secret.
          items:
            type: string
        setup:
          type: array
          description: Made before play. Not while it is secret.
          items:
            $ref: '#/components/schemas/Move'
        hinted_versions:
          type: [array, 'null']
          description: When hints were given.
          items:
            type: integer
        idempotency_keys:
          type: array
          description: The one that dealt it, then those of its changes, of which only the start of a
            SHA-256 is kept.
          items:
            type: string
        events:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/StoredEvent'
      required: [allow, challenge_id, counts_for_record, created_at, daily, deal_is_secret, deal_number,
        deck, difficulty, events, goal, hinted_versions, hints_used, id, idempotency_keys, level, move_count,
        offline, options, pack_id, par, play_seconds, practice, redeals_left, score, seed, stars, status,
        timed, undos_used, updated_at, variant, version]
    DeletedGame:
      type: object
      properties:
        variant:
          type: string
          description: Which game.
        options:
          $ref: '#/components/schemas/Options'
        dealt_at:
          type: string
          format: date-time
          description: When it was dealt or, if offline, first moved in.
        game_id:
          type: string
          description: The id that the game had.
        status:
          type: string
          description: '`won`, `resigned`, or `playing` if it was not finished.'
        hints_used:
          type: [integer, 'null']
          description: Of a win.
        undos_used:
          type: [integer, 'null']
          description: Of a win.
        score:
          type: [integer, 'null']
          description: Of a win.
        moves:
          type: [integer, 'null']
          description: Of a win.
        seconds:
          type: [integer, 'null']
          description: Of a win.
        offline:
          type: boolean
          description: Whether it was an offline game.
        difficulty:
          type: [string, 'null']
          description: Of a win.
      required: [dealt_at, difficulty, game_id, hints_used, moves, offline, options, score, seconds, status,
        undos_used, variant]
    StoredEntry:
      type: object
      properties:
        challenge_id:
          type: string
          description: The challenge.
        game_id:
          type: string
          description: The game, which may be deleted.
        entered_at:
          type: string
          format: date-time
          description: When that was dealt.
        struck:
          type: boolean
          description: Whether an admin has taken it off the board.
        moves:
          type: [integer, 'null']
          description: As on the board. These are null with no win in time.
        score:
          type: [integer, 'null']
          description: As on the board.
        seconds:
          type: [integer, 'null']
          description: As on the board.
        hints_used:
          type: [integer, 'null']
          description: As on the board.
        undos_used:
          type: [integer, 'null']
          description: As on the board.
        finished_at:
          type: [string, 'null']
          format: date-time
          description: As on the board.
        resigned:
          type: boolean
          description: Whether it is ranked as resigned.
        line:
          type: [string, 'null']
          description: The moves of its win, which the board keeps.
      required: [challenge_id, entered_at, finished_at, game_id, hints_used, line, moves, resigned, score,
        seconds, struck, undos_used]
    CalendarMark:
      type: object
      properties:
        challenge_id:
          type: string
          description: The daily.
        game_id:
          type: string
          description: The game, which may be deleted.
        state:
          type: string
          description: 'As in the calendar. Today: `played`, `won_late`, `won`.'
          x-known-values: [played, won_late, won]
        practised_at:
          type: [string, 'null']
          format: date-time
          description: When online practice began, if that came first.
      required: [challenge_id, game_id, practised_at, state]
    StoredDay:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The day.
        variant:
          type: [string, 'null']
          description: Null for a mended day.
        game_id:
          type: [string, 'null']
          description: The stand-in, which may be deleted.
        state:
          type: string
          description: 'As in the calendar. Today: `played`, `won_late`, `mended`, `won`.'
          x-known-values: [played, won_late, mended, won]
      required: [date, game_id, state, variant]
    Stars:
      type: object
      properties:
        pack_id:
          type: string
          description: The pack.
        level:
          type: integer
          description: The level's `number`.
        game_id:
          type: string
          description: The game that earned them, which may be deleted.
        stars:
          type: integer
          description: 0 if it was tried and not won.
      required: [game_id, level, pack_id, stars]
    News:
      type: object
      properties:
        type:
          type: string
          description: 'What happened. Today: `game_started`, `game_won`, `game_resigned`, `entry_struck`,
            `entry_restored`, `entry_withdrawn`, `player_created`, `player_merged`, `player_deleted`.'
          x-known-values: [game_started, game_won, game_resigned, entry_struck, entry_restored, entry_withdrawn,
            player_created, player_merged, player_deleted]
        at:
          type: string
          format: date-time
          description: When.
        player_id:
          type: string
          description: Whom it is about, by the id that they had then.
        into_player_id:
          type: string
          description: 'Of a merge: the player who remains.'
        game_id:
          type: string
          description: Of a game or an entry, as are the next two.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        challenge_id:
          type: [string, 'null']
          description: The challenge that dealt it.
        ranked:
          type: boolean
          description: 'Of an entry, or a game that has ended: whether its result is now on a leaderboard.'
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Of a game that has one.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        kind:
          type: string
          description: 'Of a game, as are the rest. Who dealt it, and why. Today: `private`, `own_deal`,
            `daily`, `event`, `challenge`, `practice`, `level`.'
          x-known-values: [private, own_deal, daily, event, challenge, practice, level]
        difficulty:
          type: [string, 'null']
          description: As in the game.
        daily:
          type: [string, 'null']
          description: The date of the daily that it plays, practises or stands in for.
        pack_id:
          type: [string, 'null']
          description: Of a level.
        level:
          type: [integer, 'null']
          description: Its number in the pack.
        practice:
          type: boolean
          description: As in the game.
        counts_for_record:
          type: boolean
          description: False for a deal that the player chose, for a challenge's, and with a goal.
        offline:
          type: boolean
          description: Whether its deck was handed out for offline play.
        moves:
          type: integer
          description: Of a game that has ended, as are the rest. Its `move_count`.
        score:
          type: [integer, 'null']
          description: As in the game.
        seconds:
          type: integer
          description: Its `play_seconds`. Left out unless it is `timed`.
        hints_used:
          type: [integer, 'null']
          description: As in the game.
        undos_used:
          type: integer
          description: As in the game.
        stars:
          type: [integer, 'null']
          description: What this game of a level earned.
        ranked_moves:
          type: [integer, 'null']
          description: 'If `ranked`: the board''s `moves`, undone ones too.'
        ranked_seconds:
          type: [integer, 'null']
          description: 'If `ranked`: the board''s `seconds`, by the clock.'
      required: [at, player_id, type]
    PlayerExport:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/StoredPlayer'
        tokens:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/Token'
        identities:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/StoredIdentity'
        records:
          type: array
          description: One for each variant and set of options.
          items:
            $ref: '#/components/schemas/Record'
        games:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/StoredGame'
        deleted_games:
          type: array
          description: What the records keep of games that are gone.
          items:
            $ref: '#/components/schemas/DeletedGame'
        entries:
          type: array
          description: In challenges.
          items:
            $ref: '#/components/schemas/StoredEntry'
        challenges:
          type: array
          description: Those that they made. `my_game_id` is left null.
          items:
            $ref: '#/components/schemas/Challenge'
        calendar_marks:
          type: array
          description: Practice at dailies, and wins after closing.
          items:
            $ref: '#/components/schemas/CalendarMark'
        days:
          type: array
          description: Those that had a stand-in, or were mended.
          items:
            $ref: '#/components/schemas/StoredDay'
        stars:
          type: array
          description: The best at each level.
          items:
            $ref: '#/components/schemas/Stars'
        feed:
          type: array
          description: What the feed still holds about them.
          items:
            $ref: '#/components/schemas/News'
      required: [calendar_marks, challenges, days, deleted_games, entries, feed, games, identities, player,
        records, stars, tokens]
    FeedItem:
      type: object
      properties:
        type:
          type: string
          description: 'What happened. Today: `game_started`, `game_won`, `game_resigned`, `entry_struck`,
            `entry_restored`, `entry_withdrawn`, `player_created`, `player_merged`, `player_deleted`.'
          x-known-values: [game_started, game_won, game_resigned, entry_struck, entry_restored, entry_withdrawn,
            player_created, player_merged, player_deleted]
        at:
          type: string
          format: date-time
          description: When.
        player_id:
          type: string
          description: Whom it is about, by the id that they had then.
        into_player_id:
          type: string
          description: 'Of a merge: the player who remains.'
        game_id:
          type: string
          description: Of a game or an entry, as are the next two.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        challenge_id:
          type: [string, 'null']
          description: The challenge that dealt it.
        ranked:
          type: boolean
          description: 'Of an entry, or a game that has ended: whether its result is now on a leaderboard.'
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Of a game that has one.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        kind:
          type: string
          description: 'Of a game, as are the rest. Who dealt it, and why. Today: `private`, `own_deal`,
            `daily`, `event`, `challenge`, `practice`, `level`.'
          x-known-values: [private, own_deal, daily, event, challenge, practice, level]
        difficulty:
          type: [string, 'null']
          description: As in the game.
        daily:
          type: [string, 'null']
          description: The date of the daily that it plays, practises or stands in for.
        pack_id:
          type: [string, 'null']
          description: Of a level.
        level:
          type: [integer, 'null']
          description: Its number in the pack.
        practice:
          type: boolean
          description: As in the game.
        counts_for_record:
          type: boolean
          description: False for a deal that the player chose, for a challenge's, and with a goal.
        offline:
          type: boolean
          description: Whether its deck was handed out for offline play.
        moves:
          type: integer
          description: Of a game that has ended, as are the rest. Its `move_count`.
        score:
          type: [integer, 'null']
          description: As in the game.
        seconds:
          type: integer
          description: Its `play_seconds`. Left out unless it is `timed`.
        hints_used:
          type: [integer, 'null']
          description: As in the game.
        undos_used:
          type: integer
          description: As in the game.
        stars:
          type: [integer, 'null']
          description: What this game of a level earned.
        ranked_moves:
          type: [integer, 'null']
          description: 'If `ranked`: the board''s `moves`, undone ones too.'
        ranked_seconds:
          type: [integer, 'null']
          description: 'If `ranked`: the board''s `seconds`, by the clock.'
        id:
          type: string
          description: Unique, and the same on every reading.
      required: [at, id, player_id, type]
    Feed:
      type: object
      properties:
        items:
          type: array
          description: Oldest first.
          items:
            $ref: '#/components/schemas/FeedItem'
        next_cursor:
          type: string
          description: Keep it, and pass it as `cursor`. It is never null.
      required: [items, next_cursor]
    RuleParagraph:
      type: object
      properties:
        messages:
          type: array
          description: One item a sentence.
          items:
            $ref: '#/components/schemas/Message'
      required: [messages]
    VariantOption:
      type: object
      properties:
        name:
          type: string
          description: Its key in `options`.
        title:
          type: string
          description: Its name to show.
        description:
          type: string
          description: What it does.
        type:
          type: string
          description: 'Its JSON type. Today: `boolean`, `integer`, `string`.'
          x-known-values: [boolean, integer, string]
        default:
          description: Its value when left out.
        values:
          description: A list of every value it takes, which may include null.
      required: [default, description, name, title, type, values]
    PileSlot:
      type: object
      properties:
        id:
          type: string
          description: The name to use in moves.
        kind:
          type: string
          description: 'What the pile is for. Today: `stock`, `waste`, `foundation`, `column`, `hand`,
            `cell`, `place`, `reserve`.'
          x-known-values: [stock, waste, foundation, column, hand, cell, place, reserve]
        label:
          type: string
          description: Its name to show.
        row:
          type: integer
          description: '`y`, rounded down.'
        column:
          type: integer
          description: '`x`, rounded down.'
        x:
          type: number
          description: Its left edge, in card widths from 0 at the left.
        y:
          type: number
          description: Its top edge, in card heights from 0 at the top.
        fan:
          type: string
          description: 'How its cards are spread: `none`, `down`, `right` (the top three) or `centre`.'
        covered_by:
          type: array
          description: The ids of the piles that lie on it.
          items:
            type: string
      required: [column, covered_by, fan, id, kind, label, row, x, y]
    Variant:
      type: object
      properties:
        id:
          type: string
          description: 'The name to use as `variant`. Today: `klondike`, `sleeping-jacks`, `freecell`,
            `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
            `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
            `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
            `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        name:
          type: string
          description: The name to show.
        offered:
          type: boolean
          description: If false, it has no new deals.
        family:
          type: string
          description: 'The games that it is like, to group a menu by. Today: `klondike`, `other`, `freecell`,
            `spider`, `pyramid`, `golf`, `castle`, `forty-thieves`, `yukon`.'
          x-known-values: [klondike, other, freecell, spider, pyramid, golf, castle, forty-thieves, yukon]
        family_name:
          type: string
          description: That group's name to show.
        rules:
          type: array
          description: The rules in words, a paragraph each.
          items:
            type: string
        rulebook:
          type: array
          description: The same paragraphs as data.
          items:
            $ref: '#/components/schemas/RuleParagraph'
        hides_cards:
          type: boolean
          description: If false, a fair hint is the same as a perfect one.
        options:
          type: array
          description: Its options.
          items:
            $ref: '#/components/schemas/VariantOption'
        piles:
          type: array
          description: Its piles, with the default options.
          items:
            $ref: '#/components/schemas/PileSlot'
        optional_piles:
          type: array
          description: The further piles that an option can add. `piles` leaves room for them.
          items:
            $ref: '#/components/schemas/PileSlot'
        definition:
          $ref: '#/components/schemas/Definition'
      required: [family, family_name, hides_cards, id, name, offered, optional_piles, options, piles,
        rulebook, rules]
    Variants:
      type: object
      properties:
        items:
          type: array
          description: One for each game.
          items:
            $ref: '#/components/schemas/Variant'
        hint_modes:
          type: array
          description: The values of a hint's `mode` that this server gives.
          items:
            type: string
            description: 'Today: `perfect`, `fair`.'
            x-known-values: [perfect, fair]
      required: [hint_modes, items]
    MessageParam:
      type: object
      properties:
        name:
          type: string
          description: Its name in the template, and in a message's `params`.
        kind:
          type: string
          description: '`card`, `rank`, `suit`, `pile` or `number`. More may come.'
      required: [kind, name]
    MessageTemplate:
      type: object
      properties:
        key:
          type: string
          description: Its meaning and parameters never change.
        template:
          type: string
          description: A whole sentence in ICU MessageFormat. English needs only `{name}`.
        params:
          type: array
          description: Its placeholders.
          items:
            $ref: '#/components/schemas/MessageParam'
      required: [key, params, template]
    MessageTerm:
      type: object
      properties:
        kind:
          type: string
          description: A parameter's kind, or another kind of name, such as `family`.
        value:
          type: string
          description: The parameter as a message gives it, such as `TH`.
        text:
          type: string
          description: What stands for it in a sentence, such as `10♥`.
        forms:
          type: object
          description: Its cases and gender, by name. A template has the form `gender` of its parameter
            `card` as `card_gender`.
          additionalProperties:
            type: string
      required: [kind, text, value]
    Messages:
      type: object
      properties:
        language:
          type: string
          description: The BCP 47 tag of this reply.
        languages:
          type: array
          description: The tags of all that this server has.
          items:
            type: string
        items:
          type: array
          description: One for each key.
          items:
            $ref: '#/components/schemas/MessageTemplate'
        terms:
          type: array
          description: One for each value that a parameter can have.
          items:
            $ref: '#/components/schemas/MessageTerm'
        page:
          type: object
          description: 'If asked for: the play page''s templates, by their English.'
          additionalProperties:
            type: string
      required: [items, language, languages, terms]
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
      required: [status]
    AdminGameSummary:
      type: object
      properties:
        id:
          type: string
          description: 'Random: it says nothing about the deal.'
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        allow:
          $ref: '#/components/schemas/Allow'
        difficulty:
          type: [string, 'null']
          description: 'The deal''s rating, if one was asked for: `easy`, `medium` or `hard`. On a busy
            server it may be another than that, or null.'
        challenge_id:
          type: [string, 'null']
          description: The challenge that dealt it, if one did.
        daily:
          type: [string, 'null']
          format: date
          description: The date whose daily it stands in for.
        pack_id:
          type: [string, 'null']
          description: The pack whose level it is.
        level:
          type: [integer, 'null']
          description: That level's `number`.
        par:
          type: [integer, 'null']
          description: That level's.
        stars:
          type: [integer, 'null']
          description: 'What this game has earned at that level: 0 until it is won.'
        practice:
          type: boolean
          description: Whether it is on that challenge's deal, but is no attempt.
        counts_for_record:
          type: boolean
          description: From its first move. Not a deal that you chose, a challenge or a goal.
        offline:
          type: boolean
          description: Whether it was dealt with its deck, and takes `events`.
        seed:
          type: [string, 'null']
          description: Given even while it is secret. Null for a `deck`.
        deal_number:
          description: If it was dealt by one.
          type: [object, 'null']
          properties:
            source:
              type: string
              description: The program that numbers it.
            number:
              type: string
              description: Without marks or leading zeros.
          required: [number, source]
        deal_is_secret:
          type: boolean
          description: It still hides cards, or its challenge is not final.
        status:
          type: string
          description: '`won` and `resigned` are final. Today: `playing`, `won`, `lost`, `resigned`.'
          x-known-values: [playing, won, lost, resigned]
        version:
          type: integer
          description: How many events the game has. It only grows.
        move_count:
          type: integer
          description: How many moves are in effect.
        score:
          type: [integer, 'null']
          description: Null in a game without a score.
        redeals_left:
          type: [integer, 'null']
          description: Null with no limit, or no stock.
        hints_used:
          type: [integer, 'null']
          description: The earlier versions at which a hint or solution was given. Null for a game stored
            before this was counted.
        undos_used:
          type: integer
          description: How many undos and restarts it has had.
        play_seconds:
          type: integer
          description: The time between its events, each gap at most 120 s. 0 unless `timed`.
        timed:
          type: boolean
          description: False once an event came late, or with a wrong time.
        created_at:
          type: string
          format: date-time
          description: When the game was dealt.
        updated_at:
          type: string
          format: date-time
          description: When it reached this version.
        player_id:
          type: string
          description: Its owner.
      required: [allow, challenge_id, counts_for_record, created_at, daily, deal_is_secret, deal_number,
        difficulty, goal, hints_used, id, level, move_count, offline, options, pack_id, par, play_seconds,
        player_id, practice, redeals_left, score, seed, stars, status, timed, undos_used, updated_at,
        variant, version]
    AdminGamePage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/AdminGameSummary'
      required: [items, next_cursor]
    AdminPile:
      type: object
      properties:
        id:
          type: string
          description: The name to use in moves.
        kind:
          type: string
          description: 'What the pile is for. Today: `stock`, `waste`, `foundation`, `column`, `hand`,
            `cell`, `place`, `reserve`.'
          x-known-values: [stock, waste, foundation, column, hand, cell, place, reserve]
        face_down:
          type: integer
          description: How many face-down cards lie under `cards`.
        cards:
          type: array
          description: 'The face-up cards, bottom first: rank then suit, as in `TH`. `5P` is a pillow.'
          items:
            type: string
        hidden_cards:
          type: array
          description: The face-down cards, bottom first.
          items:
            type: string
      required: [cards, face_down, hidden_cards, id, kind]
    AdminGame:
      type: object
      properties:
        id:
          type: string
          description: 'Random: it says nothing about the deal.'
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        allow:
          $ref: '#/components/schemas/Allow'
        difficulty:
          type: [string, 'null']
          description: 'The deal''s rating, if one was asked for: `easy`, `medium` or `hard`. On a busy
            server it may be another than that, or null.'
        challenge_id:
          type: [string, 'null']
          description: The challenge that dealt it, if one did.
        daily:
          type: [string, 'null']
          format: date
          description: The date whose daily it stands in for.
        pack_id:
          type: [string, 'null']
          description: The pack whose level it is.
        level:
          type: [integer, 'null']
          description: That level's `number`.
        par:
          type: [integer, 'null']
          description: That level's.
        stars:
          type: [integer, 'null']
          description: 'What this game has earned at that level: 0 until it is won.'
        practice:
          type: boolean
          description: Whether it is on that challenge's deal, but is no attempt.
        counts_for_record:
          type: boolean
          description: From its first move. Not a deal that you chose, a challenge or a goal.
        offline:
          type: boolean
          description: Whether it was dealt with its deck, and takes `events`.
        seed:
          type: [string, 'null']
          description: Given even while it is secret. Null for a `deck`.
        deal_number:
          description: If it was dealt by one.
          type: [object, 'null']
          properties:
            source:
              type: string
              description: The program that numbers it.
            number:
              type: string
              description: Without marks or leading zeros.
          required: [number, source]
        deal_is_secret:
          type: boolean
          description: It still hides cards, or its challenge is not final.
        status:
          type: string
          description: '`won` and `resigned` are final. Today: `playing`, `won`, `lost`, `resigned`.'
          x-known-values: [playing, won, lost, resigned]
        version:
          type: integer
          description: How many events the game has. It only grows.
        move_count:
          type: integer
          description: How many moves are in effect.
        score:
          type: [integer, 'null']
          description: Null in a game without a score.
        redeals_left:
          type: [integer, 'null']
          description: Null with no limit, or no stock.
        hints_used:
          type: [integer, 'null']
          description: The earlier versions at which a hint or solution was given. Null for a game stored
            before this was counted.
        undos_used:
          type: integer
          description: How many undos and restarts it has had.
        play_seconds:
          type: integer
          description: The time between its events, each gap at most 120 s. 0 unless `timed`.
        timed:
          type: boolean
          description: False once an event came late, or with a wrong time.
        created_at:
          type: string
          format: date-time
          description: When the game was dealt.
        updated_at:
          type: string
          format: date-time
          description: When it reached this version.
        deck:
          type: array
          description: Every card, in dealing order.
          items:
            type: string
        definition:
          $ref: '#/components/schemas/Definition'
        setup:
          type: array
          description: Made before play. Not while it is secret.
          items:
            $ref: '#/components/schemas/Move'
        progress:
          description: Null with no goal.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: How many are done with, as the goal counts them.
            moves_left:
              type: [integer, 'null']
              description: Null with no `max_moves`.
          required: [cards, moves_left]
        can_undo:
          type: boolean
          description: Whether an undo would succeed.
        can_redo:
          type: boolean
          description: Whether a redo would succeed.
        can_finish:
          type: boolean
          description: Whether `finish` would win the game.
        piles:
          type: array
          description: Every pile, empty ones too.
          items:
            $ref: '#/components/schemas/AdminPile'
        legal_moves:
          type: array
          description: Every legal move. Each can be posted as it is.
          items:
            $ref: '#/components/schemas/Move'
        safe_moves:
          type: array
          description: Moves to the foundations that never cost the win or the goal, as a batch.
          items:
            $ref: '#/components/schemas/Move'
        player_id:
          type: string
          description: Its owner.
      required: [allow, can_finish, can_redo, can_undo, challenge_id, counts_for_record, created_at, daily,
        deal_is_secret, deal_number, deck, difficulty, goal, hints_used, id, legal_moves, level, move_count,
        offline, options, pack_id, par, piles, play_seconds, player_id, practice, progress, redeals_left,
        safe_moves, score, seed, stars, status, timed, undos_used, updated_at, variant, version]
    Analysis:
      type: object
      properties:
        deal_verdict:
          type: string
          description: 'On the deal. Today: `winnable`, `unwinnable`, `unknown`.'
          x-known-values: [winnable, unwinnable, unknown]
        verdict:
          type: string
          description: 'On the latest position. Today: `winnable`, `unwinnable`, `unknown`.'
          x-known-values: [winnable, unwinnable, unknown]
        last_winnable_move:
          type: [integer, 'null']
          description: The most moves after which it is known to be winnable.
        first_lost_move:
          type: [integer, 'null']
          description: The fewest moves after which it is known to be unwinnable.
        first_lost_version:
          type: [integer, 'null']
          description: The version that made that move.
        explanation:
          type: string
          description: The same in words.
      required: [deal_verdict, explanation, first_lost_move, first_lost_version, last_winnable_move, verdict]
    AdminPlayer:
      type: object
      properties:
        id:
          type: string
          description: Names the player to an admin. It is no secret.
        name:
          type: [string, 'null']
          description: 'As they chose it: show it as text. Not unique.'
        signed_in:
          type: boolean
          description: Whether they have signed in, and not anonymously.
        daily_streak:
          type: integer
          description: Days in a row, to today or yesterday, with a daily won.
        best_daily_streak:
          type: integer
          description: The longest such row.
        time_zone:
          type: [string, 'null']
          description: 'By which their days go. Null: the operator''s.'
        banned:
          type: boolean
          description: If so they still play, but stand on no board.
        name_locked:
          type: boolean
          description: If so only an admin can change their name.
        created_at:
          type: string
          format: date-time
          description: When they started.
        records:
          type: array
          description: One for each variant and set of options that was played.
          items:
            $ref: '#/components/schemas/Record'
      required: [banned, best_daily_streak, created_at, daily_streak, id, name, name_locked, records,
        signed_in, time_zone]
    AdminProfileChange:
      type: object
      properties:
        name:
          type: [string, 'null']
          description: In any script. Null clears it.
          minLength: 1
          maxLength: 32
        banned:
          type: boolean
          description: True takes them off every board, now and later. False restores them.
        name_locked:
          type: boolean
          description: True keeps them from changing their name.
      additionalProperties: false
    AdminRecord:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        played:
          type: integer
          description: Games dealt, finished or not; offline ones, once started.
        won:
          type: integer
          description: Games won.
        best_score:
          type: [integer, 'null']
          description: The highest score that any of them stands at.
        fewest_moves:
          type: [integer, 'null']
          description: The shortest win.
        games:
          type: integer
          description: Every game, whoever chose its deal. The rest are of these.
        win_rate:
          type: [number, 'null']
          description: The share that are won.
        mean_moves:
          type: [number, 'null']
          description: The mean `move_count` of those that are won or resigned.
        mean_moves_to_win:
          type: [number, 'null']
          description: The same, of those that are won.
      required: [best_score, fewest_moves, games, mean_moves, mean_moves_to_win, played, variant, win_rate,
        won]
    Day:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The day, UTC.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        games:
          type: integer
          description: How many were dealt.
      required: [date, games, variant]
    PlayerDay:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The day, in each player's own time zone.
        active:
          type: integer
          description: Players who made a game's first move, ended a game, or entered a daily.
        new:
          type: integer
          description: Those of them who were never active before.
        return_1:
          type: [number, 'null']
          description: The share of `new` who were active on the next day. Null until that is over.
        return_7:
          type: [number, 'null']
          description: The same, on the 7th day after.
        return_30:
          type: [number, 'null']
          description: The same, on the 30th day after.
      required: [active, date, new, return_1, return_30, return_7]
    DailyDay:
      type: object
      properties:
        date:
          type: string
          format: date
          description: The daily's date.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        started:
          type: integer
          description: Players who entered it.
        won:
          type: integer
          description: Those of them who are on its board.
        start_rate:
          type: [number, 'null']
          description: '`started`, as a share of that day''s `active`.'
        win_rate:
          type: [number, 'null']
          description: '`won`, as a share of `started`.'
      required: [date, start_rate, started, variant, win_rate, won]
    AdminStats:
      type: object
      properties:
        player_id:
          type: [string, 'null']
          description: The player asked about. Null for all.
        items:
          type: array
          description: One for each variant.
          items:
            $ref: '#/components/schemas/AdminRecord'
        days:
          type: array
          description: The last 30 days, oldest first.
          items:
            $ref: '#/components/schemas/Day'
        players:
          type: array
          description: The last 60 days, oldest first. Empty for one player.
          items:
            $ref: '#/components/schemas/PlayerDay'
        dailies:
          type: array
          description: Those of the last 30 days. Empty for one player.
          items:
            $ref: '#/components/schemas/DailyDay'
      required: [dailies, days, items, player_id, players]
    AdminChallenge:
      type: object
      properties:
        id:
          type: string
          description: It cannot be guessed, and whoever has it may enter.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        difficulty:
          type: [string, 'null']
          description: '`easy`, `medium` or `hard`, if one was asked for.'
        allow:
          $ref: '#/components/schemas/Allow'
        rank_by:
          type: string
          description: '`moves`, `score` or `seconds`.'
        ranks_resigned:
          type: boolean
          description: Whether an attempt that is resigned is ranked too.
        signed_in_only:
          type: boolean
          description: Whether guests are kept out.
        par:
          type: integer
          description: 'The moves in the solver''s win: its shortest, unless `rank_by` is `score` and
            the game has a search for that. In most games it can be beaten.'
        date:
          type: [string, 'null']
          format: date
          description: The day of a daily.
        title:
          type: [string, 'null']
          description: Of an operator's event. Show it as text.
        maker:
          description: The player who made it, unless they are deleted or banned.
          type: [object, 'null']
          properties:
            player_id:
              type: string
              description: Their id.
            name:
              type: [string, 'null']
              description: Their name now. Show it as text.
          required: [name, player_id]
        opens_at:
          type: [string, 'null']
          format: date-time
          description: Of an operator's event.
        closes_at:
          type: string
          format: date-time
          description: Only what ends before this is ranked. A daily's is your midnight.
        closed:
          type: boolean
          description: Whether that time has come.
        final_at:
          type: string
          format: date-time
          description: 'When it has closed for everyone: the board is final, and the deal no secret.'
        entrants:
          type: integer
          description: How many have entered, whether or not they won.
        seed:
          type: [string, 'null']
          description: Given even while it is open. Null for a deck.
        my_game_id:
          type: [string, 'null']
          description: Your game, if you entered. It may be deleted.
        maker_id:
          type: [string, 'null']
          description: Null for a daily or an event, and once deleted.
      required: [allow, closed, closes_at, date, difficulty, entrants, final_at, goal, id, maker, maker_id,
        my_game_id, opens_at, options, par, rank_by, ranks_resigned, seed, signed_in_only, title, variant]
    AdminChallengePage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: Newest first.
          items:
            $ref: '#/components/schemas/AdminChallenge'
      required: [items, next_cursor]
    EventRequest:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
            `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
            `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
            `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
            `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
          examples: [klondike]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          $ref: '#/components/schemas/GoalRequest'
        difficulty:
          type: string
          description: 'Left out: any winnable deal. Today: `easy`, `medium`, `hard`.'
          x-known-values: [easy, medium, hard]
        allow:
          $ref: '#/components/schemas/AllowRequest'
        rank_by:
          type: string
          description: 'Left out: `moves`. Today: `moves`, `score`, `seconds`.'
          x-known-values: [moves, score, seconds]
        closes_at:
          type: string
          description: 'Within 366 days of opening. Left out: 7.'
          format: date-time
        signed_in_only:
          type: boolean
          description: True keeps guests out.
        title:
          type: string
          description: What players see it as.
          minLength: 1
          maxLength: 80
        opens_at:
          type: string
          description: 'Within 365 days. Left out, or past: now.'
          format: date-time
        seed:
          type: string
          description: A deal of your choice, which the solver must win. Take one that is hard to guess.
        deck:
          type: [array, 'null']
          minItems: 0
          maxItems: 200
          description: The whole pack, in dealing order. Empty is the same as left out.
          items:
            type: string
        setup:
          type: array
          minItems: 0
          maxItems: 500
          description: Moves made before play, which count for no move or point. Needs `seed` or `deck`.
          items:
            $ref: '#/components/schemas/MoveRequest'
        ranks_resigned:
          type: boolean
          description: True ranks a resigned attempt too. Needs `rank_by` to be `score`.
      required: [variant]
      additionalProperties: false
    EventChange:
      type: object
      properties:
        title:
          type: string
          description: What players see it as.
          minLength: 1
          maxLength: 80
        closes_at:
          type: string
          description: A time ahead, within 366 days of opening.
          format: date-time
      additionalProperties: false
    AdminEntry:
      type: object
      properties:
        challenge_id:
          type: string
          description: The challenge.
        game_id:
          type: string
          description: The game, which may be deleted.
        entered_at:
          type: string
          format: date-time
          description: When that was dealt.
        struck:
          type: boolean
          description: Whether an admin has taken it off the board.
        moves:
          type: [integer, 'null']
          description: As on the board. These are null with no win in time.
        score:
          type: [integer, 'null']
          description: As on the board.
        seconds:
          type: [integer, 'null']
          description: As on the board.
        hints_used:
          type: [integer, 'null']
          description: As on the board.
        undos_used:
          type: [integer, 'null']
          description: As on the board.
        finished_at:
          type: [string, 'null']
          format: date-time
          description: As on the board.
        resigned:
          type: boolean
          description: Whether it is ranked as resigned.
        player_id:
          type: string
          description: Whose it is.
        name:
          type: [string, 'null']
          description: Their name.
        banned:
          type: boolean
          description: Whether they are banned, which keeps it off the board too.
        game_is_stored:
          type: boolean
          description: If false, its win can still be exported.
        flags:
          type: array
          description: Of `too_fast`, `solvers_line` and `copied_line`. More may come.
          items:
            type: string
      required: [banned, challenge_id, entered_at, finished_at, flags, game_id, game_is_stored, hints_used,
        moves, name, player_id, resigned, score, seconds, struck, undos_used]
    AdminEntryPage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: Wins from the best down, struck ones too; then the rest.
          items:
            $ref: '#/components/schemas/AdminEntry'
      required: [items, next_cursor]
    EntryChange:
      type: object
      properties:
        struck:
          type: boolean
          description: True takes it off the board; false restores it.
      required: [struck]
      additionalProperties: false
    DailyRules:
      type: object
      properties:
        date:
          type: string
          format: date
          description: If they are one date's.
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        difficulty:
          type: string
          description: 'How hard each deal is. Today: `easy`, `medium`, `hard`.'
          x-known-values: [easy, medium, hard]
        allow:
          $ref: '#/components/schemas/Allow'
        rank_by:
          type: string
          description: 'What the board goes by. Today: `moves`, `score`, `seconds`.'
          x-known-values: [moves, score, seconds]
      required: [allow, difficulty, goal, options, rank_by]
    DailyRulesRequest:
      type: object
      properties:
        date:
          type: string
          description: 'For that one day, which must not be dealt yet. Left out: the usual rules. Written
            as 2026-12-25.'
        options:
          $ref: '#/components/schemas/Options'
        goal:
          $ref: '#/components/schemas/GoalRequest'
        difficulty:
          type: string
          description: 'Left out: `medium`. Today: `easy`, `medium`, `hard`.'
          x-known-values: [easy, medium, hard]
        allow:
          $ref: '#/components/schemas/AllowRequest'
        rank_by:
          type: string
          description: 'Left out: `moves`. Today: `moves`, `score`, `seconds`.'
          x-known-values: [moves, score, seconds]
      additionalProperties: false
    AdminPackSummary:
      type: object
      properties:
        id:
          type: string
          description: The pack's.
        title:
          type: string
          description: Show it as text.
        opens_at:
          type: string
          format: date-time
          description: Players see it from then on.
        level_count:
          type: integer
          description: How many levels it has.
        offered:
          type: boolean
          description: False while it is withdrawn.
      required: [id, level_count, offered, opens_at, title]
    AdminPackPage:
      type: object
      properties:
        next_cursor:
          type: [string, 'null']
          description: Pass it as `cursor`. Null on the last page.
        items:
          type: array
          description: The first to open comes first.
          items:
            $ref: '#/components/schemas/AdminPackSummary'
      required: [items, next_cursor]
    LevelRequest:
      type: object
      properties:
        variant:
          type: string
          description: 'Which game. An operator may add more. Today: `klondike`, `sleeping-jacks`, `freecell`,
            `spider`, `pyramid`, `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`,
            `canfield`, `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`,
            `forty-thieves`, `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`,
            `simple-simon`, `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
          examples: [klondike]
        options:
          $ref: '#/components/schemas/Options'
        seed:
          type: [string, 'null']
          description: The same seed always gives the same deal. The number 42 is read as "42".
          maxLength: 200
        deck:
          type: [array, 'null']
          minItems: 0
          maxItems: 200
          description: The whole pack, in dealing order. Empty is the same as left out.
          items:
            type: string
        setup:
          type: array
          minItems: 0
          maxItems: 500
          description: Moves made before play, which count for no move or point. Needs `seed` or `deck`.
          items:
            $ref: '#/components/schemas/MoveRequest'
        goal:
          $ref: '#/components/schemas/GoalRequest'
        allow:
          $ref: '#/components/schemas/AllowRequest'
        solution:
          type: array
          minItems: 0
          maxItems: 10000
          description: 'A win from after `setup`, whose length is the `par`. Left out: the solver finds
            one.'
          items:
            $ref: '#/components/schemas/MoveRequest'
      required: [variant]
      additionalProperties: false
    PackRequest:
      type: object
      properties:
        title:
          type: string
          description: What players see it as.
          minLength: 1
          maxLength: 80
        opens_at:
          type: string
          description: 'Within 365 days. Left out, or past: now.'
          format: date-time
        levels:
          type: array
          minItems: 1
          maxItems: 200
          description: Each needs a `seed` or a `deck`.
          items:
            $ref: '#/components/schemas/LevelRequest'
      required: [levels, title]
      additionalProperties: false
    AdminLevel:
      type: object
      properties:
        number:
          type: integer
          description: From 1.
        variant:
          type: string
          description: 'Which game. Today: `klondike`, `sleeping-jacks`, `freecell`, `spider`, `pyramid`,
            `tripeaks`, `bakers-dozen`, `bakers-game`, `beleaguered-castle`, `black-hole`, `canfield`,
            `double-klondike`, `easthaven`, `eight-off`, `fan`, `flower-garden`, `forty-and-eight`, `forty-thieves`,
            `golf`, `josephine`, `king-albert`, `russian`, `scorpion`, `seahaven-towers`, `simple-simon`,
            `spiderette`, `wasp`, `westcliff`, `whitehead`, `yukon`.'
          x-known-values: [klondike, sleeping-jacks, freecell, spider, pyramid, tripeaks, bakers-dozen,
            bakers-game, beleaguered-castle, black-hole, canfield, double-klondike, easthaven, eight-off,
            fan, flower-garden, forty-and-eight, forty-thieves, golf, josephine, king-albert, russian,
            scorpion, seahaven-towers, simple-simon, spiderette, wasp, westcliff, whitehead, yukon]
        options:
          $ref: '#/components/schemas/Options'
        goal:
          description: Null if it asks for the whole win.
          type: [object, 'null']
          properties:
            cards:
              type: integer
              description: At least so many cards on the foundations, taken from TriPeaks' places, or
                in pillows.
            rank:
              type: string
              description: 'With `cards`: only this rank counts. `A`, `2` to `9`, `T`, `J`, `Q` or `K`.'
            score:
              type: integer
              description: At least this score.
            max_moves:
              type: integer
              description: Within this `move_count`. Alone, it asks for the whole win.
        allow:
          $ref: '#/components/schemas/Allow'
        par:
          type: integer
          description: The moves in the win that proved it. It may be beaten.
        seed:
          type: [string, 'null']
          description: Null for a `deck`.
        tried:
          type: integer
          description: How many players have moved in it, or resigned it.
        passed:
          type: integer
          description: How many players have won it.
      required: [allow, goal, number, options, par, passed, seed, tried, variant]
    AdminPack:
      type: object
      properties:
        id:
          type: string
          description: The pack's.
        title:
          type: string
          description: Show it as text.
        opens_at:
          type: string
          format: date-time
          description: Players see it from then on.
        level_count:
          type: integer
          description: How many levels it has.
        offered:
          type: boolean
          description: False while it is withdrawn.
        levels:
          type: array
          description: In order.
          items:
            $ref: '#/components/schemas/AdminLevel'
      required: [id, level_count, levels, offered, opens_at, title]
    PackChange:
      type: object
      properties:
        title:
          type: string
          description: What players see it as.
          minLength: 1
          maxLength: 80
        offered:
          type: boolean
          description: False withdraws it. Its games go on, and its stars stay.
      additionalProperties: false
    VariantChange:
      type: object
      properties:
        offered:
          type: boolean
          description: False stops new deals of the game.
      required: [offered]
      additionalProperties: false
  examples:
    malformed_json:
      summary: malformed_json
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_json
        detail: 'The body is not JSON: Expecting property name enclosed in double quotes: line 1 column
          2 (char 1).'
    bad_request:
      summary: bad_request
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: bad_request
        detail: The body ended after 0 of its 12 bytes.
    unauthorized:
      summary: unauthorized
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: unauthorized
        detail: 'Send your token in the header `Authorization: Bearer <token>`.'
        messages:
        - key: game.unauthorized
          params: {}
    hints_disabled:
      summary: hints_disabled
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: hints_disabled
        detail: This server gives no hints.
        messages:
        - key: game.no_hints
          params: {}
    undo_disabled:
      summary: undo_disabled
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: undo_disabled
        detail: This game was dealt without undo or restart.
        messages:
        - key: game.undo_disabled
          params: {}
    sign_in_required:
      summary: sign_in_required
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: sign_in_required
        detail: Only players who have signed in may enter this challenge.
        messages:
        - key: game.sign_in_required
          params: {}
    not_found:
      summary: not_found
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: There is no such game. Check the id, and that it is this token's.
        messages:
        - key: game.not_found
          params: {}
    illegal_move:
      summary: illegal_move
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: illegal_move
        detail: The 4♦ needs a black 5; column 2 ends in the 9♥.
        reason: wrong_rank
        messages:
        - key: klondike.needs_black
          params:
            card: 4D
            rank: '5'
            pile: column2
            top: 9H
    nothing_to_undo:
      summary: nothing_to_undo
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: nothing_to_undo
        detail: No move can be undone.
        messages:
        - key: game.nothing_to_undo
          params: {}
    nothing_to_redo:
      summary: nothing_to_redo
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: nothing_to_redo
        detail: No move can be redone.
        messages:
        - key: game.nothing_to_redo
          params: {}
    cannot_finish:
      summary: cannot_finish
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: cannot_finish
        detail: A game finishes itself only once no decision is left.
        messages:
        - key: game.cannot_finish
          params: {}
    game_over:
      summary: game_over
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_over
        detail: This game is resigned. Start another.
        messages:
        - key: game.resigned
          params: {}
        - key: game.deal_again
          params: {}
    game_not_over:
      summary: game_not_over
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_not_over
        detail: A review would be a hint. Win or resign first.
        messages:
        - key: game.game_not_over
          params: {}
    not_offered:
      summary: not_offered
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_offered
        detail: Open Fan is not offered, so it has no new deals.
        messages:
        - key: game.not_offered
          params: {}
    variant_exists:
      summary: variant_exists
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: variant_exists
        detail: The id 'open-fan' is taken by Open Fan. Other rules need another id.
    not_offline:
      summary: not_offline
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_offline
        detail: Only a game dealt with `offline` takes events.
    deal_is_secret:
      summary: deal_is_secret
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: deal_is_secret
        detail: This would give the deal away. Ask again once the game is won or resigned.
        messages:
        - key: game.secret_until_over
          params: {}
    history_full:
      summary: history_full
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: history_full
        detail: A game holds at most 10,000 events. Resign, or start another.
        messages:
        - key: game.full
          params: {}
    damaged_game:
      summary: damaged_game
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: damaged_game
        detail: 'Event 7 cannot be read: ''jump'' is not an event'
    already_entered:
      summary: already_entered
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: already_entered
        detail: You have had your one attempt, and its game is deleted.
        messages:
        - key: game.already_entered
          params: {}
    challenge_closed:
      summary: challenge_closed
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: challenge_closed
        detail: It closed at 2026-12-25T00:00:00Z.
        messages:
        - key: game.challenge_closed
          params: {}
    attempt_unfinished:
      summary: attempt_unfinished
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: attempt_unfinished
        detail: While the challenge is open, win or resign your one attempt first.
        messages:
        - key: game.attempt_unfinished
          params: {}
    identity_taken:
      summary: identity_taken
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: identity_taken
        detail: Another player signs in with that identity.
        messages:
        - key: game.identity_taken
          params: {}
    not_a_guest:
      summary: not_a_guest
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_a_guest
        detail: A player who has signed in is never merged into another. Leave merge_guest out.
        messages:
        - key: game.not_a_guest
          params: {}
    last_token:
      summary: last_token
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: last_token
        detail: This is your only way in. Link another device or sign in first.
        messages:
        - key: game.last_token
          params: {}
    cursor_expired:
      summary: cursor_expired
      value:
        type: about:blank
        title: Gone
        status: 410
        code: cursor_expired
        detail: It is over 30 days behind. Read again with no cursor.
    stale_version:
      summary: stale_version
      value:
        type: about:blank
        title: Precondition Failed
        status: 412
        code: stale_version
        detail: The game has moved on to version 0. Read it again, then retry.
        version: 0
        messages:
        - key: game.stale_version
          params: {}
    too_large:
      summary: too_large
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: too_large
        detail: The body is over 1 MiB. Send fewer moves at a time.
    invalid_request:
      summary: invalid_request
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_request
        detail: 'to: Missing data for required field.'
        errors:
        - field: to
          message: Missing data for required field.
    rate_limited:
      summary: rate_limited
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: Too many requests. Try again in 12 seconds.
        retry_after: 12
        messages:
        - key: game.rate_limited
          params:
            number: '12'
    internal_error:
      summary: internal_error
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal_error
        detail: The service failed. Quote the request id to its operator.
        request_id: 9b2f6c01d47e83a5
        messages:
        - key: game.internal_error
          params: {}
    unavailable:
      summary: unavailable
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: unavailable
        detail: The database cannot be used right now. Try again shortly.
        messages:
        - key: game.unavailable
          params: {}
