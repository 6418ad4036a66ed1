//! Fields, `super` calls, extern types, and imports that catch.

#![cfg_attr(target_os = "jvm", feature(extern_types))]
#![allow(improper_ctypes, clashing_extern_declarations, unexpected_cfgs)]

use imports::{Object, show};

#[cfg(target_os = "jvm")]
unsafe extern "C" {
    #[link_name = "jvm:class:fixture/Box"]
    type JavaBox;
}

#[cfg(not(target_os = "jvm"))]
type JavaBox = std::ffi::c_void;

unsafe extern "C" {
    #[link_name = "jvm:new:fixture/Box$Big"]
    safe fn new_big() -> *mut JavaBox;
    #[link_name = "jvm:new:fixture/Box:()V"]
    safe fn new_plain() -> *mut JavaBox;

    #[link_name = "jvm:field:size"]
    safe fn size(of: &JavaBox) -> i32;
    #[link_name = "jvm:field:size"]
    safe fn set_size(of: &JavaBox, size: i32);
    #[link_name = "jvm:field:content"]
    safe fn set_text(of: &JavaBox, text: &str);
    #[link_name = "jvm:field:fixture/Box:size:I"]
    safe fn full_size(of: &JavaBox) -> i32;
    #[link_name = "jvm:field:fixture/Box:size:I"]
    safe fn set_full_size(of: &JavaBox, size: i32);
    #[link_name = "jvm:field:fixture/Box:content:Ljava/lang/Object;"]
    safe fn content(of: &JavaBox) -> Object;
    #[link_name = "jvm:field:fixture/Box:content:Ljava/lang/Object;"]
    safe fn set_content(of: &JavaBox, content: Object);

    #[link_name = "jvm:static-field:fixture/Box:made"]
    safe fn made() -> i64;
    #[link_name = "jvm:static-field:fixture/Box:made"]
    safe fn set_made(count: i64);
    #[link_name = "jvm:static-field:fixture/Box:label:Ljava/lang/String;"]
    safe fn label() -> Object;
    #[link_name = "jvm:static-field:fixture/Box:label:Ljava/lang/String;"]
    safe fn set_label(label: &str);
    #[link_name = "jvm:static-field:java/lang/Math:PI"]
    safe fn pi() -> f64;

    #[link_name = "jvm:virtual:describe"]
    safe fn describe(of: &JavaBox, times: i32) -> Object;
    #[link_name = "jvm:special:fixture/Box:describe:(I)Ljava/lang/String;"]
    safe fn super_describe(of: &JavaBox, times: i32) -> Object;
    #[link_name = "jvm:special:fixture/Box$Labelled:label:()Ljava/lang/String;"]
    safe fn super_label(of: &JavaBox) -> Object;
    #[link_name = "jvm:instance-of:fixture/Box$Labelled"]
    safe fn is_labelled(of: &JavaBox) -> bool;
    #[link_name = "jvm:class-of:[I"]
    safe fn int_array_class() -> Object;

    #[link_name = "jvm:try:static:java/lang/Integer:parseInt:(Ljava/lang/String;)I"]
    safe fn try_parse(text: &str) -> i32;
    #[link_name = "jvm:static:ironjar/rt/Caught:take:(J)J"]
    safe fn caught(sp: u64) -> Object;
    #[link_name = "__ironjar_stack_pointer"]
    safe fn stack_pointer() -> u64;
}

fn main() {
    // SAFETY: a reference to an extern type is only a handle, and these last for the whole thread.
    let (big, plain) = unsafe { (&*new_big(), &*new_plain()) };
    set_size(big, size(big) + 4);
    set_text(big, "text");
    println!("{}", full_size(big));
    show(content(big));
    set_full_size(big, 9);
    set_content(big, label());
    show(content(big));
    set_made(made() + (1 << 40));
    set_label("crates");
    println!("{}", made());
    show(label());
    println!("{}", pi());

    show(describe(big, 2));
    show(super_describe(big, 2));
    show(super_label(big));
    println!("{}\n{}", is_labelled(big), is_labelled(plain));
    show(int_array_class());

    println!("{}", try_parse("12"));
    assert!(caught(stack_pointer()).is_null());
    assert_eq!(try_parse("x"), 0);
    show(caught(stack_pointer()));
}
