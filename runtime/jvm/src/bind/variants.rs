//! Matching on Java's enums and sealed types.

use crate::__bind::call;
use crate::{Error, Object, Result};

pub fn constant_name(constant: &Object) -> Result<String> {
    call!(
        #[link_name = "jvm:try:virtual:java/lang/Enum:name:()Ljava/lang/String;"]
        (object constant) -> object
    )
}

/// What an exhaustive `switch` throws, when the library has gained a constant or a subclass.
#[cold]
pub fn unknown_variant<T>(value: &Object) -> Result<T> {
    let message = format!("the bindings have no variant for {value}, a {}", value.class_name());
    let made: Result<Object> = call!(
        #[link_name = "jvm:try:new:java/lang/IncompatibleClassChangeError:(Ljava/lang/String;)V"]
        [value message] -> object
    );
    Err(Error::made(made))
}
