// Built-in functions, types and operators that only compute on their arguments. None writes, waits, takes a lock, reads
// a file or a setting, or runs SQL that it is given as text.
const setOf = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s+/));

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
