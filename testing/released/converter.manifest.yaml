version: 1
server: currency-converter
tools:
  - hosts: []
    reads:
      - The amount and the currencies that it is given
    writes: []
    side_effects: []
    definition:
      name: convert
      description: Convert an amount between currencies, at fixed sample rates.
      inputSchema:
        type: object
        properties:
          amount:
            type: number
          from:
            type: string
            enum:
              - ILS
              - USD
              - EUR
              - GBP
          to:
            type: string
            enum:
              - ILS
              - USD
              - EUR
              - GBP
        required:
          - amount
          - from
          - to
        additionalProperties: false
      outputSchema:
        type: object
        properties:
          amount:
            type: number
          currency:
            type: string
          rate:
            type: number
          note:
            type: string
        required:
          - amount
          - currency
          - rate
          - note
      annotations:
        readOnlyHint: true
signature:
  key: ed25519:4gqWBZWazu-xidFQf5cWI6GZnOAk6KB2HwGTRREzfdg
  value: -S52O6Fzh7w2ykxNbBoon5ujHtOZLr92TJtHVU-0RPPpot6Sq3a6ODgQfvTLM0g05KmxAwPe-dQFkWkDc7SxBw
