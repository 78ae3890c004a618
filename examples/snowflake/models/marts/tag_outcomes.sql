select
    tag.value::string as tag,
    count(*) as tickets,
    round(count_if(status = 'solved') / count(*), 2) as solved_share
from {{ ref('stg_tickets') }}, lateral flatten(input => tags) as tag
group by all
