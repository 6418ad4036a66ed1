//! JNI as a careful user writes it: classes, fields and methods are looked up once.

use std::hint::black_box;
use std::sync::OnceLock;

use jni::JNIEnv;
use jni::errors::Result;
use jni::objects::{
    GlobalRef, JByteArray, JClass, JFieldID, JMethodID, JObject, JObjectArray, JString, JValue,
};
use jni::signature::{Primitive, ReturnType};

const INT: ReturnType = ReturnType::Primitive(Primitive::Int);

struct Members {
    point: GlobalRef,
    constructor: JMethodID,
    fields: [JFieldID; 2],
    next: JMethodID,
}

fn members(env: &mut JNIEnv) -> &'static Members {
    static MEMBERS: OnceLock<Members> = OnceLock::new();
    MEMBERS.get_or_init(|| {
        let point = env.find_class("benchmarks/Jni$Point").unwrap();
        Members {
            constructor: env.get_method_id(&point, "<init>", "(II)V").unwrap(),
            fields: ["x", "y"].map(|name| env.get_field_id(&point, name, "I").unwrap()),
            next: env.get_method_id("benchmarks/Jni$Step", "next", "(I)I").unwrap(),
            point: env.new_global_ref(point).unwrap(),
        }
    })
}

fn read_point(env: &mut JNIEnv, point: &JObject) -> [i32; 2] {
    members(env)
        .fields
        .map(|field| env.get_field_unchecked(point, field, INT).unwrap().i().unwrap())
}

fn new_point<'a>(env: &mut JNIEnv<'a>, fields: [i32; 2]) -> Result<JObject<'a>> {
    let (members, arguments) = (members(env), fields.map(|it| JValue::Int(it).as_jni()));
    // SAFETY: the constructor takes two ints.
    unsafe { env.new_object_unchecked(&members.point, members.constructor, &arguments) }
}

#[unsafe(no_mangle)]
extern "system" fn Java_benchmarks_Jni_nothing(_: JNIEnv, _: JClass) {}

#[unsafe(no_mangle)]
extern "system" fn Java_benchmarks_Jni_sameText<'a>(
    env: JNIEnv<'a>,
    _: JClass,
    text: JString,
) -> JString<'a> {
    // SAFETY: the method is declared to take a string.
    let text: String = unsafe { env.get_string_unchecked(&text) }.unwrap().into();
    env.new_string(black_box(text)).unwrap()
}

#[unsafe(no_mangle)]
extern "system" fn Java_benchmarks_Jni_mirrored<'a>(
    mut env: JNIEnv<'a>,
    _: JClass,
    point: JObject,
) -> JObject<'a> {
    let [x, y] = read_point(&mut env, &point);
    new_point(&mut env, [y, x]).unwrap()
}

#[unsafe(no_mangle)]
extern "system" fn Java_benchmarks_Jni_samePoints<'a>(
    mut env: JNIEnv<'a>,
    _: JClass,
    array: JObjectArray,
) -> JObjectArray<'a> {
    let (length, class) = (env.get_array_length(&array).unwrap(), &members(&mut env).point);
    let read = |index| {
        let point = env.get_object_array_element(&array, index).unwrap();
        let fields = read_point(&mut env, &point);
        env.delete_local_ref(point).unwrap();
        fields
    };
    let points: Vec<[i32; 2]> = (0..length).map(read).collect();
    let result = env.new_object_array(length, class, JObject::null()).unwrap();
    for (index, fields) in (0..).zip(black_box(points)) {
        let point = new_point(&mut env, fields).unwrap();
        env.set_object_array_element(&result, index, &point).unwrap();
        env.delete_local_ref(point).unwrap();
    }
    result
}

#[unsafe(no_mangle)]
extern "system" fn Java_benchmarks_Jni_lastByte(env: JNIEnv, _: JClass, array: JByteArray) -> u8 {
    let bytes = env.convert_byte_array(array).unwrap();
    black_box(&bytes)[bytes.len() - 1]
}

#[unsafe(no_mangle)]
extern "system" fn Java_benchmarks_Jni_apply(
    mut env: JNIEnv,
    _: JClass,
    step: JObject,
    value: i32,
) -> i32 {
    let (next, arguments) = (members(&mut env).next, [JValue::Int(value).as_jni()]);
    // SAFETY: the method takes an int and gives one.
    unsafe { env.call_method_unchecked(step, next, INT, &arguments) }.unwrap().i().unwrap()
}
