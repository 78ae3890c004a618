{% macro postgres__copy_grants() %}{% do return(false) %}{% endmacro %}

{% macro should_revoke(existing_relation, full_refresh_mode=true) %}
  {% do return(existing_relation is not none and (copy_grants() or not full_refresh_mode)) %}
{% endmacro %}

{% macro default__get_grant_sql(relation, privilege, grantees) -%}
  grant {{ privilege }} on {{ relation.render() }} to {{ grantees | join(', ') }}
{%- endmacro %}

{# A throwaway database has none of production's roles, and no earlier grants to revoke. #}
{% macro default__apply_grants(relation, grant_config, should_revoke=true) -%}
  {%- if grant_config and execute -%}
    {%- set roles = ['public'] + dbt.run_query('select rolname::text from pg_catalog.pg_roles').columns[0].values() | list -%}
    {%- for privilege, grantees in grant_config.items() -%}
      {%- for grantee in grantees -%}
        {%- if (grantee[1:-1] if grantee.startswith('"') else grantee | lower) in roles -%}
          {%- do dbt.run_query(get_grant_sql(relation, privilege, [grantee])) -%}
        {%- else -%}
          {%- do dbt_gate_notice('Grants to `' ~ grantee ~ '` were skipped, as this database has no such role.') -%}
        {%- endif -%}
      {%- endfor -%}
    {%- endfor -%}
  {%- endif -%}
{%- endmacro %}

{% macro default__support_multiple_grantees_per_dcl_statement() %}{% do return(true) %}{% endmacro %}

{% macro default__get_revoke_sql(relation, privilege, grantees) -%}
  revoke {{ privilege }} on {{ relation.render() }} from {{ grantees | join(', ') }}
{%- endmacro %}

{% macro postgres__get_show_grant_sql(relation) -%}
  select grantee, privilege_type from information_schema.role_table_grants
  where (table_schema, table_name) = ({{ dbt_gate_literal(relation.schema) }}, {{ dbt_gate_literal(relation.identifier) }})
    and grantor = current_role and grantee <> current_role
{%- endmacro %}
