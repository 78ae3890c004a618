select
    ticket_id,
    payload:status::string as status,
    payload:agent.id::int as agent_id,
    payload:tags as tags,
    payload:opened_at::timestamp_ntz as opened_at,
    iff(status = 'solved', saved_at, null) as solved_at,
    saved_at
from {{ source('app', 'ticket_versions') }}
qualify row_number() over (partition by ticket_id order by saved_at desc) = 1
