with paying as (
    select
        s.account_id,
        sum(s.seats * p.monthly_price) as monthly_revenue
    from {{ ref('stg_subscriptions') }} s
    join {{ ref('stg_plans') }} p using (plan_id)
    where s.status = 'active'
    group by s.account_id
)

select
    a.account_id,
    a.country,
    a.signed_up_on,
    coalesce(paying.monthly_revenue, 0) as monthly_revenue
from {{ ref('stg_accounts') }} a
left join paying using (account_id)
