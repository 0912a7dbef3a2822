CREATE OR REPLACE FUNCTION referenced_name(call_column text, referenced text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
BEGIN
  CASE call_column
    WHEN 'brand_id' THEN RETURN (SELECT name FROM brands WHERE id = referenced::integer);
    WHEN 'product_id' THEN RETURN (SELECT name FROM products WHERE id = referenced::integer);
    WHEN 'warranty_id' THEN RETURN (SELECT name FROM warranties WHERE id = referenced::integer);
    WHEN 'service_type_id' THEN RETURN (SELECT name FROM service_types WHERE id = referenced::integer);
    WHEN 'job_status_id' THEN RETURN (SELECT name FROM job_statuses WHERE id = referenced::integer);
    WHEN 'engineer_id' THEN RETURN engineer_label(referenced::integer);
    ELSE RETURN NULL;
  END CASE;
END
$$;
