name: helpdesk
profile: helpdesk

models:
  helpdesk:
    marts:
      +materialized: table
      +post-hook: grant select on {{ this }} to role reporter
