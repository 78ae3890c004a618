# `ticket_versions` has a fixture, and `agents` gets generated rows.
sources:
  - name: app
    database: raw
    tables:
      - name: agents
      - name: ticket_versions
        description: One row each time that a ticket is saved.
        columns:
          - {name: payload, data_type: variant}
          - {name: saved_at, data_type: timestamp_ntz}
