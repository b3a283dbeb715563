//! What fills a hole in a message.

use std::borrow::Cow;

use crate::{Label, Message, Role};

/// An argument of a message: one thing or a list, and its colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arg {
    pub(crate) value: Value,
    pub(crate) role: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Thing(Thing),
    Number { size: u64, is_negative: bool },
    Text(Cow<'static, str>),
    Message(Message),
    List(Vec<Arg>),
}

/// Something on a board. Every number counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Cell(u8),
    /// A cell by its row and column, which can be named with no board at hand.
    CellAt(u8, u8),
    Digit(u8),
    Row(u8),
    Column(u8),
    Box(u8),
}

/// What a message can take as an argument.
pub trait IntoArg: Sized {
    fn into_arg(self) -> Arg;

    /// The argument in the colour of `role`.
    fn role(self, role: Role) -> Arg {
        Arg { role: Some(role), ..self.into_arg() }
    }
}

impl Arg {
    pub(crate) const fn new(value: Value) -> Self {
        Self { value, role: None }
    }

    /// Those of a list; anything else is a list of one.
    pub fn into_items(self) -> Vec<Self> {
        if let Value::List(items) = self.value { items } else { vec![self] }
    }

    pub(crate) fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }
}

impl IntoArg for Arg {
    #[inline]
    fn into_arg(self) -> Arg {
        self
    }
}

macro_rules! values {
    ($($($kind:ty),+ => |$it:ident| $value:expr;)*) => {$($(
        impl IntoArg for $kind {
            #[inline]
            fn into_arg(self) -> Arg {
                let $it = self;
                Arg::new($value)
            }
        }
    )+)*};
}

values! {
    Thing => |it| Value::Thing(it);
    u64 => |size| Value::Number { size, is_negative: false };
    u8, u16, u32, usize => |it| Value::Number { size: it as u64, is_negative: false };
    i32 => |it| Value::Number { size: it.unsigned_abs().into(), is_negative: it < 0 };
    bool => |it| Value::Text(if it { "true" } else { "false" }.into());
    String => |it| Value::Text(it.into());
    &str, char => |it| Value::Text(it.to_string().into());
    Message => |it| Value::Message(it);
    Label => |it| Value::Message(it.into());
}

impl<T: IntoArg> FromIterator<T> for Arg {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(Value::List(items.into_iter().map(T::into_arg).collect()))
    }
}

impl<T: IntoArg + Clone> IntoArg for &T {
    fn into_arg(self) -> Arg {
        self.clone().into_arg()
    }
}

impl<T: IntoArg + Clone> IntoArg for &[T] {
    fn into_arg(self) -> Arg {
        self.iter().collect()
    }
}

impl<T: IntoArg> IntoArg for Vec<T> {
    fn into_arg(self) -> Arg {
        self.into_iter().collect()
    }
}

impl<T: IntoArg, const N: usize> IntoArg for [T; N] {
    fn into_arg(self) -> Arg {
        self.into_iter().collect()
    }
}

/// `None` is an empty list.
impl<T: IntoArg> IntoArg for Option<T> {
    fn into_arg(self) -> Arg {
        self.map_or(Arg::new(Value::List(Vec::new())), T::into_arg)
    }
}
