{{ config(materialized='incremental', unique_key='ticket_id', cluster_by=['saved_at']) }}

select
    tickets.* exclude (tags),
    agents.team,
    datediff(minute, tickets.opened_at, tickets.solved_at) / 60 as hours_to_solve
from {{ ref('stg_tickets') }} as tickets
left join {{ ref('stg_agents') }} as agents on agents.agent_id = tickets.agent_id
{% if is_incremental() %}
where tickets.saved_at >= (select dateadd(day, -1, max(saved_at)) from {{ this }})
{% endif %}
