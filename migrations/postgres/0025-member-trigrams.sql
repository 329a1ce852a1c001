-- It needs no extension. Its cost keeps the planner from calling it for each row in place of the index.
CREATE FUNCTION member_trigrams(first_name_key text, last_name_key text, email text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE COST 10000 AS $$
DECLARE
  whole text := translate(first_name_key || ' ' || last_name_key || ' ' || email, '''-.&', '')
    || case when length(email) = octet_length(email) then '' else ' ###' end;
BEGIN
  RETURN array(SELECT substr(whole, start, 3) FROM generate_series(1, length(whole) - 2) start);
END $$;

-- Without a list of pending entries, which each search would read whole.
CREATE INDEX members_by_trigram ON members USING gin (member_trigrams(first_name_key, last_name_key, email))
  WITH (fastupdate = off);

ANALYZE members;
