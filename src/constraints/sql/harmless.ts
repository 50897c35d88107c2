// Built-in functions, types and operators that only compute on their arguments. None writes, waits, takes a lock, reads
// a file or a setting, or runs SQL that it is given as text.
import type { Dialect } from '../../model/dialect.js';
import { setOf } from './query.js';

const AGGREGATES = `
  any_value array_agg avg bit_and bit_or bit_xor bool_and bool_or corr count covar_pop covar_samp every group_concat max
  median min mode percentile_cont percentile_disc range_agg regr_avgx regr_avgy regr_count regr_intercept regr_r2
  regr_slope regr_sxx regr_sxy regr_syy std stddev stddev_pop stddev_samp string_agg sum total var_pop var_samp variance
  cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank row_number`;

const NUMBERS = `
  abs acos acosh asin asinh atan atan2 atanh cbrt ceil ceiling cos cosh cot degrees div exp floor gcd lcm ln log log10
  log2 mod pi pow power radians rand random round scale sign sin sinh sqrt tan tanh trim_scale trunc truncate width_bucket`;

const TEXT = `
  ascii bit_length btrim casefold char_length character_length chr concat concat_ws decode encode find_in_set format glob
  hex initcap instr is_normalized lcase left length like_escape locate lower lpad ltrim md5 mid normalize octet_length
  overlay position printf quote quote_ident quote_literal quote_nullable regexp_count regexp_instr regexp_like
  regexp_match regexp_matches regexp_replace regexp_split_to_array regexp_split_to_table regexp_substr repeat replace
  reverse right rpad rtrim sha1 sha2 sha224 sha256 sha384 sha512 similar_to_escape split_part starts_with strpos substr
  substring substring_index to_hex translate ucase unhex unicode upper
  phraseto_tsquery plainto_tsquery setweight to_tsquery to_tsvector ts_headline ts_rank ts_rank_cd websearch_to_tsquery`;

const TIME = `
  age clock_timestamp convert_tz curdate curtime date date_add date_bin date_format date_part date_sub date_subtract
  date_trunc datediff datetime day dayname dayofmonth dayofweek dayofyear extract from_unixtime hour isfinite julianday
  justify_days justify_hours justify_interval last_day make_date make_interval make_time make_timestamp make_timestamptz
  minute month monthname now overlaps quarter second statement_timestamp str_to_date strftime timediff timestampadd
  timestampdiff timezone to_char to_date to_number to_timestamp transaction_timestamp unix_timestamp unixepoch
  utc_timestamp week weekday weekofyear year yearweek`;

const COLLECTIONS = `
  array_append array_cat array_dims array_length array_lower array_ndims array_position array_positions array_prepend
  array_remove array_replace array_reverse array_sort array_to_string array_upper cardinality generate_series
  generate_subscripts string_to_array string_to_table trim_array unnest
  daterange int4range int8range isempty lower_inc lower_inf numrange tsrange tstzrange upper_inc upper_inf`;

const JSON_AND_JSONB = `
  agg array_elements array_elements_text array_length build_array build_object each each_text extract extract_path
  extract_path_text group_array group_object insert object object_agg object_keys pretty set strip_nulls to_record
  to_recordset typeof`.replace(/\w+/g, 'json_$& jsonb_$&');

const OTHERS = `
  array_to_json json_contains json_keys json_length json_tree json_type json_unquote json_valid jsonb_path_exists
  jsonb_path_match jsonb_path_query jsonb_path_query_array jsonb_path_query_first row_to_json to_json to_jsonb
  gen_random_uuid if ifnull iif num_nonnulls num_nulls pg_size_pretty pg_typeof typeof
  current_database current_schema sqlite_version version`;

export const HARMLESS_FUNCTIONS = setOf(AGGREGATES + NUMBERS + TEXT + TIME + COLLECTIONS + JSON_AND_JSONB + OTHERS);

/** A cast to any other type runs that type's functions, and `f(1) 'a'`, a cast to Postgres, is a call to MySQL. */
export const HARMLESS_TYPES = setOf(`
  bit blob bool bpchar bytea char cidr citext date daterange datetime double float4 float8 inet int2 int4 int4range int8
  int8range interval json jsonb jsonpath macaddr money name numeric numrange point regconfig signed text time timestamp
  timestamptz timetz tsquery tsrange tstzrange tsvector unsigned uuid varbit varchar vector`);

export const HARMLESS_OPERATORS = setOf(`
  = <> < <= > >= <=> + - * / % ^ |/ ||/ @ & | ~ << >> <<= >>= || ~* !~ !~* ~~ ~~* !~~ !~~* ^@
  -> ->> #> #>> @> <@ ? ?| ?& @? @@ && &< &> -|- <->`);

export const HARMLESS_SAMPLERS = setOf('bernoulli system');

/** The columns that the harmless functions give when they return rows. */
export const RESULT_COLUMNS = setOf('key value ordinality type atom id parent fullkey path');

/** Harmless where the dialect is known. Elsewhere the name is free for a function of the database's owner. */
export const DIALECT_FUNCTIONS: Readonly<Record<Dialect, ReadonlySet<string>>> = {
  postgres: setOf(`
    abbrev array_fill bit_count broadcast convert_from convert_to current_schemas factorial family host jsonb_set_lax
    masklen network numnode pg_column_size regexp_instr similarity strip to_ascii tsvector_to_array unaccent
    word_similarity xpath cosine_distance inner_product l2_distance vector_dims
    st_area st_asgeojson st_astext st_contains st_distance st_dwithin st_intersects st_makepoint st_setsrid st_within
    st_x st_y`),
  mysql: setOf(`
    adddate addtime bin bin_to_uuid bit_count charset collation conv crc32 current_date current_time current_timestamp
    current_user database elt field from_base64 from_days greatest inet_aton inet_ntoa insert isnull json_array
    json_arrayagg json_contains_path json_depth json_objectagg json_overlaps json_quote json_remove json_replace
    json_search json_table json_value least makedate maketime microsecond oct ord period_add period_diff point schema
    sec_to_time soundex space st_astext st_distance_sphere st_x st_y strcmp subdate subtime sysdate time_format time_to_sec
    timestampdiff to_base64 to_days to_seconds user utc_date utc_time uuid uuid_to_bin columns`),
  sqlite: setOf(`
    bm25 highlight json json_array json_patch json_quote json_remove json_replace jsonb likelihood likely randomblob
    snippet soundex unlikely zeroblob`),
  sqlserver: setOf(`
    approx_count_distinct atn2 binary_checksum charindex checksum choose count_big datalength date_bucket dateadd
    datediff_big datefromparts datename datepart datetimefromparts datetrunc difference eomonth getdate getutcdate greatest
    grouping_id hashbytes isdate isjson isnull isnumeric json_array json_query json_value least len newid openjson
    parsename patindex quotename replicate soundex space square stdev stdevp str string_escape string_split stuff
    switchoffset sysdatetime sysdatetimeoffset sysutcdatetime todatetimeoffset try_cast try_convert var varp contains
    freetext`),
};

/** They only read, but what they read is the catalogue or a setting, which `tables` does not list. */
export const CATALOGUE_FUNCTIONS: Readonly<Record<Dialect, ReadonlySet<string>>> = {
  postgres: setOf(`
    col_description current_setting format_type has_column_privilege has_database_privilege has_schema_privilege
    has_table_privilege obj_description pg_backend_pid pg_blocking_pids pg_database_size pg_encoding_to_char
    pg_get_constraintdef pg_get_expr pg_get_function_arguments pg_get_function_result pg_get_functiondef pg_get_indexdef
    pg_get_serial_sequence pg_get_triggerdef pg_get_userbyid pg_get_viewdef pg_indexes_size pg_is_in_recovery
    pg_postmaster_start_time pg_relation_size pg_table_is_visible pg_table_size pg_total_relation_size to_regclass`),
  mysql: setOf('connection_id found_rows row_count'),
  sqlite: setOf('changes last_insert_rowid total_changes'),
  sqlserver: setOf(`
    col_length col_name columnproperty databasepropertyex db_id db_name object_definition object_id object_name
    object_schema_name objectproperty schema_id schema_name serverproperty suser_name suser_sname type_name user_name`),
};

export const POSTGRES_TYPES = setOf('geography geometry halfvec oid regclass regnamespace regproc regtype xml');
export const POSTGRES_OPERATORS = setOf('# #- <#> <+> <% %> !! @@@');

/** In `FROM`, any other name before `(` is a table: one of SQLite's virtual tables, or one with SQL Server's hints. */
export const TABLE_FUNCTIONS: Readonly<Record<Exclude<Dialect, 'postgres'> | 'portable', ReadonlySet<string>>> = {
  mysql: new Set(),
  sqlite: setOf('generate_series json_each json_tree jsonb_each'),
  sqlserver: setOf('generate_series openjson string_split'),
  portable: new Set(
    [...HARMLESS_FUNCTIONS].filter((name) => /^(jsonb?_|regexp_|generate_|string_to_table|unnest)/.test(name)),
  ),
};

/** SQLite's pragmas whose argument only says what to tell of. */
export const PRAGMAS_OF_A_NAME = setOf(`
  foreign_key_check foreign_key_list index_info index_list index_xinfo integrity_check quick_check table_info table_list
  table_xinfo`);

/** Those that only tell, if they are given no value. */
export const PRAGMAS_THAT_TELL = setOf(`
  application_id auto_vacuum cache_size collation_list compile_options data_version database_list encoding foreign_keys
  freelist_count function_list journal_mode module_list page_count page_size schema_version synchronous user_version`);

/** As a table, such as `pragma_table_info`. That form sets no value. */
export function isHarmlessPragma(table: string): boolean {
  const name = table.slice('pragma_'.length);
  return table.startsWith('pragma_') && (PRAGMAS_OF_A_NAME.has(name) || PRAGMAS_THAT_TELL.has(name));
}
