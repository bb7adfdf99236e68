//! The part of JSON Schema that gives a value's shape, made stricter: an object may have only the keys listed.

use serde_json::Value;

/// What a `$ref` points at.
pub fn resolved<'a>(document: &'a Value, schema: &'a Value) -> &'a Value {
    schema["$ref"].as_str().map_or(schema, |link| document.pointer(&link[1..]).expect(link))
}

pub fn check(document: &Value, schema: &Value, value: &Value) -> Result<(), String> {
    let schema = resolved(document, schema);
    if let Some(choices) = schema["anyOf"].as_array() {
        let faults = choices.iter().map(|choice| check(document, choice, value).err());
        return faults.collect::<Option<Vec<_>>>().map_or(Ok(()), |faults| Err(faults.join(", or ")));
    }
    if !has_type(value, &schema["type"]) || schema["enum"].as_array().is_some_and(|all| !all.contains(value))
    {
        return Err(format!("{:.40} is not allowed", value.to_string()));
    }
    match value {
        Value::Array(items) => items.iter().try_for_each(|item| check(document, &schema["items"], item)),
        Value::Object(object) => {
            let mut required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
            if let Some(key) = required.find(|&key| !object.contains_key(key)) {
                return Err(format!("{key} is missing"));
            }
            object.iter().try_for_each(|(key, value)| {
                let others = schema.get("additionalProperties").filter(|others| others.is_object());
                let schema =
                    schema["properties"].get(key).or(others).ok_or(format!("{key} is not described"))?;
                check(document, schema, value).map_err(|fault| format!("{key}: {fault}"))
            })
        }
        _ => Ok(()),
    }
}

fn has_type(value: &Value, kind: &Value) -> bool {
    match (kind, value) {
        (Value::Null, _) => true,
        (Value::Array(kinds), _) => kinds.iter().any(|kind| has_type(value, kind)),
        (_, Value::Null) => kind == "null",
        (_, Value::Bool(_)) => kind == "boolean",
        (_, Value::Number(number)) => kind == "number" || kind == "integer" && !number.is_f64(),
        (_, Value::String(_)) => kind == "string",
        (_, Value::Array(_)) => kind == "array",
        (_, Value::Object(_)) => kind == "object",
    }
}
