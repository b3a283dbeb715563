//! Refuses an option that no field would read. The deserialiser asks an object only for the fields
//! that it knows, so serde's own check never sees the others.

use js_sys::{Object, Reflect};
use serde::de::value::Error;
use serde::de::{DeserializeOwned, Deserializer, Error as _, Visitor};
use wasm_bindgen::{JsCast, JsError, JsValue};
use whydoku_words::message;

use crate::complaint::{bad, language_of};

/// The keys of a struct, as it gives them to serde.
pub fn of<T: DeserializeOwned>() -> &'static [&'static str] {
    let mut asked = Asked(&[]);
    let _ = T::deserialize(&mut asked);
    asked.0
}

/// Fails if `options` is an object with a key that is not `known`.
pub fn check(options: &JsValue, known: &[&str]) -> Result<(), JsError> {
    if !options.is_object() || options.is_array() {
        return Ok(());
    }
    let is_set = |key: &JsValue| Reflect::get(options, key).is_ok_and(|it| !it.is_undefined());
    let keys = Object::keys(options.unchecked_ref::<Object>()).to_vec().into_iter().filter(is_set);
    match keys.filter_map(|key| key.as_string()).find(|key| !known.contains(&key.as_str())) {
        None => Ok(()),
        Some(key) => {
            Err(bad("options", message!(js_unknown_option, key, known), language_of(options)))
        }
    }
}

struct Asked(&'static [&'static str]);

impl<'de> Deserializer<'de> for &mut Asked {
    type Error = Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.0 = fields;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("only the keys are wanted"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
