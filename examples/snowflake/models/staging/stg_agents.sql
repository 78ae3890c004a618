select
    id as agent_id,
    initcap(name) as agent_name,
    nvl(team, 'unassigned') as team
from {{ source('app', 'agents') }}
