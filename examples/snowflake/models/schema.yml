models:
  - name: stg_agents
    columns:
      - name: agent_id
        data_tests: [unique, not_null]
  - name: stg_tickets
    columns:
      - name: status
        data_tests:
          - accepted_values:
              arguments: {values: [open, solved]}
  - name: tickets
    columns:
      - name: ticket_id
        data_tests: [unique, not_null]
      - name: hours_to_solve
        data_tests:
          - not_null:
              config: {where: "status = 'solved'"}
  - name: tag_outcomes
    columns:
      - name: tag
        data_tests: [unique]

unit_tests:
  - name: a_ticket_counts_for_each_of_its_tags
    model: tag_outcomes
    given:
      - input: ref('stg_tickets')
        rows:
          - {status: solved, tags: [billing, refund]}
          - {status: open, tags: [billing]}
    expect:
      rows:
        - {tag: billing, tickets: 2, solved_share: 0.5}
        - {tag: refund, tickets: 1, solved_share: 1}
