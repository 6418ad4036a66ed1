// Written by `IRONJAR_BLESS=1 cargo test -p ironjar-bindgen-emit --test jdk_core`.

#[rustfmt::skip]
#[allow(
    dead_code,
    deprecated,
    missing_docs,
    unreachable_pub,
    unused_imports,
    unused_qualifications
)]
#[allow(
    clashing_extern_declarations,
    non_camel_case_types,
    non_snake_case,
    non_upper_case_globals
)]
#[allow(
    clippy::all,
    clippy::nursery,
    clippy::pedantic,
    clippy::restriction,
    rustdoc::all
)]
pub mod java {

    pub mod io {
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
            PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
            class,
        };

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct InputStream<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            InputStream[], "java/io/InputStream" = 2584956581176837065,
            super::lang::AutoCloseable, 3508343693091754553[], 6959851070570450160[]
        );

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct PrintStream<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            PrintStream[], "java/io/PrintStream" = 17255108605417409066, super::lang::Appendable
            < ::jvm::__bind::Then < super::lang::AutoCloseable >>, 7864273057923506139[],
            12321198806653877140[], 11973783222396800590[], 13182861175298971075[],
            3508343693091754553[], 6959851070570450160[]
        );

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct PrintWriter<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            PrintWriter[], "java/io/PrintWriter" = 18128475716845432125, super::lang::Appendable
            < ::jvm::__bind::Then < super::lang::AutoCloseable >>, 17900896819864537468[],
            7864273057923506139[], 13182861175298971075[], 3508343693091754553[],
            6959851070570450160[]
        );

        #[repr(transparent)]
        pub struct Serializable<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(Serializable[], "java/io/Serializable" = 12727000887926933352, Object);
    }

    pub mod lang {
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Option,
            PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
            class,
        };

        #[repr(transparent)]
        pub struct Appendable<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Appendable[], "java/lang/Appendable" = 7864273057923506139, ::jvm::__bind::Object
        );
        impl Appendable {
            #[inline]
            pub fn implement(methods: impl AppendableTrait) -> Result<Self> {
                let methods = move |upcall| <_ as AppendableTrait>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/Appendable:()V:append(C)Ljava/lang/Appendable;,append(Ljava/lang/CharSequence;)Ljava/lang/Appendable;,append(Ljava/lang/CharSequence;II)Ljava/lang/Appendable;"]
                    [methods methods] -> object
                )
            }
        }
        impl<View> Appendable<View> {
            pub fn append_char(&self, value: impl Char) -> Result<Appendable> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Appendable:append:(C)Ljava/lang/Appendable;"]
                    (this self, char value) -> object
                )
            }
            pub fn append_char_sequence(
                &self,
                char_sequence: impl Arg<CharSequence>,
            ) -> Result<Appendable> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Appendable:append:(Ljava/lang/CharSequence;)Ljava/lang/Appendable;"]
                    [this self, arg char_sequence] -> object
                )
            }
            pub fn append_char_sequence_int_int(
                &self,
                char_sequence: impl Arg<CharSequence>,
                value: i32,
                value2: i32,
            ) -> Result<Appendable> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Appendable:append:(Ljava/lang/CharSequence;II)Ljava/lang/Appendable;"]
                    [this self, arg char_sequence, i32 value, i32 value2] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `append(char)` is `append_char`
            /// - `append(java.lang.CharSequence)` is `append_char_sequence`
            /// - `append(java.lang.CharSequence, int, int)` is `append_char_sequence_int_int`
            #[inline]
            pub fn append<A1_, Pick>(&self, arguments: A1_) -> Result<Appendable>
            where
                A1_: __0_Appendable<(), Pick, Output = Appendable>,
            {
                <A1_ as __0_Appendable<(), Pick>>::call(&self.object, arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Appendable::append` takes `{Self}`",
            label = "no overload fits",
            note = "`append(char)` is `append_char`",
            note = "`append(java.lang.CharSequence)` is `append_char_sequence`",
            note = "`append(java.lang.CharSequence, int, int)` is `append_char_sequence_int_int`"
        )]
        pub trait __0_Appendable<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Char> __0_Appendable<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = Appendable;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Appendable:append:(C)Ljava/lang/Appendable;"]
                    (object __object, char value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<CharSequence>> __0_Appendable<(), (::jvm::__bind::Id<1>,)> for A1_ {
            type Output = Appendable;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let char_sequence = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Appendable:append:(Ljava/lang/CharSequence;)Ljava/lang/Appendable;"]
                    [object __object, arg char_sequence] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<CharSequence>,
            A2_: ::jvm::__bind::Widens<i32>,
            A3_: ::jvm::__bind::Widens<i32>,
        > __0_Appendable<(), (::jvm::__bind::Id<2>,)> for (A1_, A2_, A3_) {
            type Output = Appendable;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1, __2) = __arguments;
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let __2: i32 = ::jvm::__bind::Widens::widen(__2);
                let (char_sequence, value, value2) = (__0, __1, __2);
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Appendable:append:(Ljava/lang/CharSequence;II)Ljava/lang/Appendable;"]
                    [object __object, arg char_sequence, i32 value, i32 value2] -> object
                )
            }
        }
        /// Implements `Appendable` in Rust. Its function `implement` makes the Java object.
        pub trait AppendableTrait: Send + Sync + 'static {
            fn append_char(&self, value: u16) -> Result<Option<Appendable>>
            where
                Self: Sized;
            fn append_char_sequence(
                &self,
                char_sequence: Option<CharSequence>,
            ) -> Result<Option<Appendable>>
            where
                Self: Sized;
            fn append_char_sequence_int_int(
                &self,
                char_sequence: Option<CharSequence>,
                value: i32,
                value2: i32,
            ) -> Result<Option<Appendable>>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_object(Self::append_char(self, upcall.value(0, 1))),
                    1 => {
                        Upcall::give_object(
                            Self::append_char_sequence(self, upcall.object(0, 1)),
                        )
                    }
                    2 => {
                        Upcall::give_object(
                            Self::append_char_sequence_int_int(
                                self,
                                upcall.object(0, 3),
                                upcall.value(1, 3),
                                upcall.value(2, 3),
                            ),
                        )
                    }
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }

        #[repr(transparent)]
        pub struct AutoCloseable<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            AutoCloseable[], "java/lang/AutoCloseable" = 6959851070570450160,
            ::jvm::__bind::Object
        );
        impl ::jvm::__bind::Functional for AutoCloseable {
            type Params = ();
            type Output = ByValue<()>;
            #[inline]
            fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/AutoCloseable:()V:close()V"]
                    (word cell) -> object
                )
            }
        }
        impl AutoCloseable {
            #[inline]
            pub fn implement(methods: impl AutoCloseableTrait) -> Result<Self> {
                let methods = move |upcall| <_ as AutoCloseableTrait>::__dispatch(
                    &methods,
                    upcall,
                );
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/AutoCloseable:()V:close()V"]
                    [methods methods] -> object
                )
            }
            /// An instance that runs `method`, on any number of threads at once.
            pub fn from_fn<Output: ::jvm::Reply<ByValue<()>>>(
                method: impl Fn() -> Output + Send + Sync + 'static,
            ) -> Result<Self> {
                ::jvm::__bind::from_fn(move |_| Output::reply(method()))
            }
        }
        impl<View> AutoCloseable<View> {
            pub fn close(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/lang/AutoCloseable:close:()V"] (this
                    self) -> void
                )
            }
        }
        /// Implements `AutoCloseable` in Rust. Its function `implement` makes the Java object.
        pub trait AutoCloseableTrait: Send + Sync + 'static {
            fn close(&self) -> Result<()>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::close(self)),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }

        #[repr(transparent)]
        pub struct CharSequence<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            CharSequence[], "java/lang/CharSequence" = 12769075018719173318,
            ::jvm::__bind::Object
        );
        impl CharSequence {
            #[inline]
            pub fn implement(methods: impl CharSequenceTrait) -> Result<Self> {
                let methods = move |upcall| <_ as CharSequenceTrait>::__dispatch(
                    &methods,
                    upcall,
                );
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/CharSequence:()V:charAt(I)C,chars()Ljava/util/stream/IntStream;,codePoints()Ljava/util/stream/IntStream;,length()I,subSequence(II)Ljava/lang/CharSequence;"]
                    [methods methods] -> object
                )
            }
        }
        impl<View> CharSequence<View> {
            pub fn char_at(&self, value: i32) -> Result<u16> {
                call!(
                    #[link_name = "jvm:try:interface:java/lang/CharSequence:charAt:(I)C"] (this
                    self, i32 value) -> u16
                )
            }
            pub fn char_at_int(&self, value: i32) -> Result<u16> {
                Self::char_at(self, value)
            }
            pub fn chars(&self) -> Result<super::util::stream::IntStream> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/CharSequence:chars:()Ljava/util/stream/IntStream;"]
                    (this self) -> object
                )
            }
            pub fn code_points(&self) -> Result<super::util::stream::IntStream> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/CharSequence:codePoints:()Ljava/util/stream/IntStream;"]
                    (this self) -> object
                )
            }
            pub fn length(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:interface:java/lang/CharSequence:length:()I"] (this
                    self) -> i32
                )
            }
            pub fn sub_sequence(&self, value: i32, value2: i32) -> Result<CharSequence> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/CharSequence:subSequence:(II)Ljava/lang/CharSequence;"]
                    (this self, i32 value, i32 value2) -> object
                )
            }
            pub fn sub_sequence_int_int(&self, value: i32, value2: i32) -> Result<CharSequence> {
                Self::sub_sequence(self, value, value2)
            }
        }
        /// Implements `CharSequence` in Rust. Its function `implement` makes the Java object.
        pub trait CharSequenceTrait: Send + Sync + 'static {
            fn char_at(&self, value: i32) -> Result<u16>
            where
                Self: Sized;
            fn chars(
                &self,
                this: &CharSequence,
            ) -> Result<Option<super::util::stream::IntStream>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/lang/CharSequence:chars:()Ljava/util/stream/IntStream;"]
                    (this this) -> object
                )
            }
            fn code_points(
                &self,
                this: &CharSequence,
            ) -> Result<Option<super::util::stream::IntStream>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/lang/CharSequence:codePoints:()Ljava/util/stream/IntStream;"]
                    (this this) -> object
                )
            }
            fn length(&self) -> Result<i32>
            where
                Self: Sized;
            fn sub_sequence(&self, value: i32, value2: i32) -> Result<Option<CharSequence>>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::char_at(self, upcall.value(0, 1))),
                    1 => Upcall::give_object(Self::chars(self, &upcall.this())),
                    2 => Upcall::give_object(Self::code_points(self, &upcall.this())),
                    3 => Upcall::give_value(Self::length(self)),
                    4 => {
                        Upcall::give_object(
                            Self::sub_sequence(self, upcall.value(0, 2), upcall.value(1, 2)),
                        )
                    }
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }
        impl CharSequenceTrait for ::jvm::__bind::Inherited {}

        #[repr(transparent)]
        pub struct Class<T = ::jvm::__bind::Object, View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (T, View)>,
        }
        class!(
            Class[T], "java/lang/Class" = 2591333305842692553, reflect::Type <
            ::jvm::__bind::Then < reflect::GenericDeclaration >>, 12727000887926933352[],
            14267215601237555449[], 13474733215131484694[], 4107823095721612117[]
        );
        impl Class<::jvm::__bind::Object> {
            #[inline]
            pub fn for_name_string(
                string: impl Arg<String>,
            ) -> Result<Option<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:static:java/lang/Class:forName:(Ljava/lang/String;)Ljava/lang/Class;"]
                    [arg string] -> object
                )
            }
            #[inline]
            pub fn for_name_string_boolean_class_loader(
                string: impl Arg<String>,
                value: bool,
                class_loader: impl Arg<ClassLoader>,
            ) -> Result<Option<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:static:java/lang/Class:forName:(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;"]
                    [arg string, bool value, arg class_loader] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `forName(java.lang.String)` is `for_name_string`
            /// - `forName(java.lang.String, boolean, java.lang.ClassLoader)` is `for_name_string_boolean_class_loader`
            #[inline]
            pub fn for_name<A1_, Pick>(
                arguments: A1_,
            ) -> Result<Option<Class<::jvm::__bind::Object>>>
            where
                A1_: __0_Class<(), Pick, Output = Option<Class<::jvm::__bind::Object>>>,
            {
                <A1_ as __0_Class<(), Pick>>::call(arguments)
            }
        }
        impl<T: Nullable, View> Class<T, View> {
            pub fn as_subclass<U: Type>(
                &self,
                class: impl Arg<Class<Exactly<U>>>,
            ) -> Result<Class<U>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:asSubclass:(Ljava/lang/Class;)Ljava/lang/Class;"]
                    [this self, arg class] -> object
                )
            }
            pub fn as_subclass_class<U: Type>(
                &self,
                class: impl Arg<Class<Exactly<U>>>,
            ) -> Result<Class<U>> {
                Self::as_subclass::<U>(self, class)
            }
            pub fn cast_(
                &self,
                object: impl Arg<::jvm::__bind::Object>,
            ) -> Result<Option<T::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:cast:(Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object] -> object
                )
            }
            pub fn cast_object(
                &self,
                object: impl Arg<::jvm::__bind::Object>,
            ) -> Result<Option<T::Present>> {
                Self::cast_(self, object)
            }
            pub fn desired_assertion_status(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:desiredAssertionStatus:()Z"]
                    (this self) -> bool
                )
            }
            pub fn get_annotated_interfaces(&self) -> Result<Array<reflect::AnnotatedType>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getAnnotatedInterfaces:()[Ljava/lang/reflect/AnnotatedType;"]
                    (this self) -> object
                )
            }
            pub fn get_annotated_superclass(&self) -> Result<Option<reflect::AnnotatedType>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getAnnotatedSuperclass:()Ljava/lang/reflect/AnnotatedType;"]
                    (this self) -> object
                )
            }
            pub fn get_canonical_name(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getCanonicalName:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_class_loader(&self) -> Result<Option<ClassLoader>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getClassLoader:()Ljava/lang/ClassLoader;"]
                    (this self) -> object
                )
            }
            pub fn get_classes(&self) -> Result<Array<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getClasses:()[Ljava/lang/Class;"] (this
                    self) -> object
                )
            }
            pub fn get_component_type(&self) -> Result<Option<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getComponentType:()Ljava/lang/Class;"] (this
                    self) -> object
                )
            }
            pub fn get_constructor(
                &self,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Constructor<T>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getConstructor:([Ljava/lang/Class;)Ljava/lang/reflect/Constructor;"]
                    [this self, arg values] -> object
                )
            }
            pub fn get_constructor_class_array(
                &self,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Constructor<T>> {
                Self::get_constructor(self, values)
            }
            pub fn get_constructors(
                &self,
            ) -> Result<Array<reflect::Constructor<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getConstructors:()[Ljava/lang/reflect/Constructor;"]
                    (this self) -> object
                )
            }
            pub fn get_declared_classes(&self) -> Result<Array<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaredClasses:()[Ljava/lang/Class;"]
                    (this self) -> object
                )
            }
            pub fn get_declared_constructor(
                &self,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Constructor<T>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaredConstructor:([Ljava/lang/Class;)Ljava/lang/reflect/Constructor;"]
                    [this self, arg values] -> object
                )
            }
            pub fn get_declared_constructor_class_array(
                &self,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Constructor<T>> {
                Self::get_declared_constructor(self, values)
            }
            pub fn get_declared_constructors(
                &self,
            ) -> Result<Array<reflect::Constructor<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaredConstructors:()[Ljava/lang/reflect/Constructor;"]
                    (this self) -> object
                )
            }
            pub fn get_declared_field(
                &self,
                string: impl Arg<String>,
            ) -> Result<reflect::Field> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaredField:(Ljava/lang/String;)Ljava/lang/reflect/Field;"]
                    [this self, arg string] -> object
                )
            }
            pub fn get_declared_field_string(
                &self,
                string: impl Arg<String>,
            ) -> Result<reflect::Field> {
                Self::get_declared_field(self, string)
            }
            pub fn get_declared_fields(&self) -> Result<Array<reflect::Field>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaredFields:()[Ljava/lang/reflect/Field;"]
                    (this self) -> object
                )
            }
            pub fn get_declared_method(
                &self,
                string: impl Arg<String>,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Method> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaredMethod:(Ljava/lang/String;[Ljava/lang/Class;)Ljava/lang/reflect/Method;"]
                    [this self, arg string, arg values] -> object
                )
            }
            pub fn get_declared_method_string_class_array(
                &self,
                string: impl Arg<String>,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Method> {
                Self::get_declared_method(self, string, values)
            }
            pub fn get_declared_methods(&self) -> Result<Array<reflect::Method>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaredMethods:()[Ljava/lang/reflect/Method;"]
                    (this self) -> object
                )
            }
            pub fn get_declaring_class(&self) -> Result<Option<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getDeclaringClass:()Ljava/lang/Class;"]
                    (this self) -> object
                )
            }
            pub fn get_enclosing_class(&self) -> Result<Option<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getEnclosingClass:()Ljava/lang/Class;"]
                    (this self) -> object
                )
            }
            pub fn get_enclosing_constructor(
                &self,
            ) -> Result<Option<reflect::Constructor<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getEnclosingConstructor:()Ljava/lang/reflect/Constructor;"]
                    (this self) -> object
                )
            }
            pub fn get_enclosing_method(&self) -> Result<Option<reflect::Method>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getEnclosingMethod:()Ljava/lang/reflect/Method;"]
                    (this self) -> object
                )
            }
            pub fn get_enum_constants(&self) -> Result<Option<Array<T::Present>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getEnumConstants:()[Ljava/lang/Object;"]
                    (this self) -> object
                )
            }
            pub fn get_field(&self, string: impl Arg<String>) -> Result<reflect::Field> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getField:(Ljava/lang/String;)Ljava/lang/reflect/Field;"]
                    [this self, arg string] -> object
                )
            }
            pub fn get_field_string(&self, string: impl Arg<String>) -> Result<reflect::Field> {
                Self::get_field(self, string)
            }
            pub fn get_fields(&self) -> Result<Array<reflect::Field>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getFields:()[Ljava/lang/reflect/Field;"]
                    (this self) -> object
                )
            }
            pub fn get_generic_interfaces(&self) -> Result<Array<reflect::Type>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getGenericInterfaces:()[Ljava/lang/reflect/Type;"]
                    (this self) -> object
                )
            }
            pub fn get_generic_superclass(&self) -> Result<Option<reflect::Type>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getGenericSuperclass:()Ljava/lang/reflect/Type;"]
                    (this self) -> object
                )
            }
            pub fn get_interfaces(&self) -> Result<Array<Class<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getInterfaces:()[Ljava/lang/Class;"] (this
                    self) -> object
                )
            }
            pub fn get_method(
                &self,
                string: impl Arg<String>,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Method> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getMethod:(Ljava/lang/String;[Ljava/lang/Class;)Ljava/lang/reflect/Method;"]
                    [this self, arg string, arg values] -> object
                )
            }
            pub fn get_method_string_class_array(
                &self,
                string: impl Arg<String>,
                values: impl Arg<Array<Class<::jvm::__bind::Object>>>,
            ) -> Result<reflect::Method> {
                Self::get_method(self, string, values)
            }
            pub fn get_methods(&self) -> Result<Array<reflect::Method>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getMethods:()[Ljava/lang/reflect/Method;"]
                    (this self) -> object
                )
            }
            pub fn get_modifiers(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:getModifiers:()I"] (this self)
                    -> i32
                )
            }
            pub fn get_name(&self) -> Result<String> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:getName:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_package(&self) -> Result<Option<Package>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getPackage:()Ljava/lang/Package;"] (this
                    self) -> object
                )
            }
            pub fn get_protection_domain(&self) -> Result<super::security::ProtectionDomain> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getProtectionDomain:()Ljava/security/ProtectionDomain;"]
                    (this self) -> object
                )
            }
            pub fn get_resource(
                &self,
                string: impl Arg<String>,
            ) -> Result<Option<super::net::URL>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getResource:(Ljava/lang/String;)Ljava/net/URL;"]
                    [this self, arg string] -> object
                )
            }
            pub fn get_resource_string(
                &self,
                string: impl Arg<String>,
            ) -> Result<Option<super::net::URL>> {
                Self::get_resource(self, string)
            }
            pub fn get_resource_as_stream(
                &self,
                string: impl Arg<String>,
            ) -> Result<Option<super::io::InputStream>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getResourceAsStream:(Ljava/lang/String;)Ljava/io/InputStream;"]
                    [this self, arg string] -> object
                )
            }
            pub fn get_resource_as_stream_string(
                &self,
                string: impl Arg<String>,
            ) -> Result<Option<super::io::InputStream>> {
                Self::get_resource_as_stream(self, string)
            }
            pub fn get_signers(&self) -> Result<Option<Array<::jvm::__bind::Object>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getSigners:()[Ljava/lang/Object;"] (this
                    self) -> object
                )
            }
            pub fn get_simple_name(&self) -> Result<String> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getSimpleName:()Ljava/lang/String;"] (this
                    self) -> object
                )
            }
            pub fn get_superclass(&self) -> Result<Option<Class<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getSuperclass:()Ljava/lang/Class;"] (this
                    self) -> object
                )
            }
            pub fn get_type_parameters(&self) -> Result<Array<reflect::TypeVariable<Class<T>>>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:getTypeParameters:()[Ljava/lang/reflect/TypeVariable;"]
                    (this self) -> object
                )
            }
            pub fn is_annotation(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isAnnotation:()Z"] (this self)
                    -> bool
                )
            }
            pub fn is_anonymous_class(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isAnonymousClass:()Z"] (this
                    self) -> bool
                )
            }
            pub fn is_array(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isArray:()Z"] (this self) ->
                    bool
                )
            }
            pub fn is_assignable_from(
                &self,
                class: impl Arg<Class<::jvm::__bind::Object>>,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:isAssignableFrom:(Ljava/lang/Class;)Z"]
                    [this self, arg class] -> bool
                )
            }
            pub fn is_assignable_from_class(
                &self,
                class: impl Arg<Class<::jvm::__bind::Object>>,
            ) -> Result<bool> {
                Self::is_assignable_from(self, class)
            }
            pub fn is_enum(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isEnum:()Z"] (this self) ->
                    bool
                )
            }
            pub fn is_instance(&self, object: impl Arg<::jvm::__bind::Object>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:isInstance:(Ljava/lang/Object;)Z"] [this
                    self, arg object] -> bool
                )
            }
            pub fn is_instance_object(
                &self,
                object: impl Arg<::jvm::__bind::Object>,
            ) -> Result<bool> {
                Self::is_instance(self, object)
            }
            pub fn is_interface(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isInterface:()Z"] (this self)
                    -> bool
                )
            }
            pub fn is_local_class(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isLocalClass:()Z"] (this self)
                    -> bool
                )
            }
            pub fn is_member_class(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isMemberClass:()Z"] (this
                    self) -> bool
                )
            }
            pub fn is_primitive(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isPrimitive:()Z"] (this self)
                    -> bool
                )
            }
            pub fn is_synthetic(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Class:isSynthetic:()Z"] (this self)
                    -> bool
                )
            }
            pub fn new_instance(&self) -> Result<T::Present> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:newInstance:()Ljava/lang/Object;"] (this
                    self) -> object
                )
            }
            pub fn to_generic_string(&self) -> Result<String> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Class:toGenericString:()Ljava/lang/String;"] (this
                    self) -> object
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Class::for_name` takes `{Self}`",
            label = "no overload fits",
            note = "`forName(java.lang.String)` is `for_name_string`",
            note = "`forName(java.lang.String, boolean, java.lang.ClassLoader)` is `for_name_string_boolean_class_loader`"
        )]
        pub trait __0_Class<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __0_Class<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = Option<Class<::jvm::__bind::Object>>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name =
                    "jvm:try:static:java/lang/Class:forName:(Ljava/lang/String;)Ljava/lang/Class;"]
                    [arg string] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>, A3_: Arg<ClassLoader>> __0_Class<(), (::jvm::__bind::Id<1>,)>
        for (A1_, bool, A3_) {
            type Output = Option<Class<::jvm::__bind::Object>>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1, __2) = __arguments;
                let (string, value, class_loader) = (__0, __1, __2);
                call!(
                    #[link_name =
                    "jvm:try:static:java/lang/Class:forName:(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;"]
                    [arg string, bool value, arg class_loader] -> object
                )
            }
        }

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct ClassLoader<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            ClassLoader[], "java/lang/ClassLoader" = 810958488502730742, ::jvm::__bind::Object
        );

        #[repr(transparent)]
        pub struct Cloneable<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(Cloneable[], "java/lang/Cloneable" = 12983710151151345052, ::jvm::__bind::Object);

        #[repr(transparent)]
        pub struct Comparable<T = ::jvm::__bind::Object, View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (T, View)>,
        }
        class!(
            Comparable[T], "java/lang/Comparable" = 13372052951679704595, ::jvm::__bind::Object
        );
        impl<T: Type> Comparable<T> {
            #[inline]
            pub fn implement(methods: impl ComparableTrait<T>) -> Result<Self> {
                let methods = move |upcall| <_ as ComparableTrait<
                    T,
                >>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/Comparable:()V:compareTo(Ljava/lang/Object;)I"]
                    [methods methods] -> object
                )
            }
        }
        impl<T: Nullable, View> Comparable<T, View> {
            pub fn compare_to(&self, object: impl Arg<T::Present>) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Comparable:compareTo:(Ljava/lang/Object;)I"]
                    [this self, arg object] -> i32
                )
            }
            pub fn compare_to_object(&self, object: impl Arg<T::Present>) -> Result<i32> {
                Self::compare_to(self, object)
            }
        }
        /// Implements `Comparable` in Rust. Its function `implement` makes the Java object.
        pub trait ComparableTrait<T: Type = ::jvm::__bind::Object>: Send + Sync + 'static {
            fn compare_to(&self, object: Option<T>) -> Result<i32>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::compare_to(self, upcall.object(0, 1))),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }

        #[repr(transparent)]
        pub struct Enum<E = ::jvm::__bind::Object, View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            Enum[E], "java/lang/Enum" = 6579846357526958734, Comparable < E, ::jvm::__bind::Then
            < super::io::Serializable >>, 13372052951679704595[E], 12727000887926933352[]
        );
        impl<E: Type> Enum<E> {
            #[inline]
            pub fn value_of<T: Type>(
                class: impl Arg<Class<Exactly<T>>>,
                string: impl Arg<String>,
            ) -> Result<T>
            where
                (T, E): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/lang/Enum:valueOf:(Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/Enum;"]
                    [arg class, arg string] -> object
                )
            }
            #[inline]
            pub fn value_of_class_string<T: Type>(
                class: impl Arg<Class<Exactly<T>>>,
                string: impl Arg<String>,
            ) -> Result<T>
            where
                (T, E): ::jvm::__bind::Same,
            {
                Self::value_of::<T>(class, string)
            }
        }
        impl<E: Nullable, View> Enum<E, View> {
            pub fn clone_(&self) -> Result<::jvm::__bind::Object> {
                call!(
                    #[link_name = "jvm:try:special:java/lang/Enum:clone:()Ljava/lang/Object;"]
                    (this self) -> object
                )
            }
            pub fn compare_to(&self, r#enum: impl Arg<E::Present>) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Enum:compareTo:(Ljava/lang/Enum;)I"]
                    [this self, arg r#enum] -> i32
                )
            }
            pub fn compare_to_enum(&self, r#enum: impl Arg<E::Present>) -> Result<i32> {
                Self::compare_to(self, r#enum)
            }
            pub fn finalize(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/lang/Enum:finalize:()V"] (this self) ->
                    void
                )
            }
            pub fn get_declaring_class(&self) -> Result<Class<E>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Enum:getDeclaringClass:()Ljava/lang/Class;"] (this
                    self) -> object
                )
            }
            pub fn name(&self) -> Result<String> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Enum:name:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn ordinal(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Enum:ordinal:()I"] (this self) ->
                    i32
                )
            }
        }

        #[repr(transparent)]
        pub struct Error<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Error[], "java/lang/Error" = 14084645741651797911, Throwable, 16398399051132716937[],
            12727000887926933352[]
        );
        ::jvm::__bind::throwable!(Error);
        impl Error {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/lang/Error:()V"] () -> object)
            }
            #[inline]
            pub fn new_string(string: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/Error:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
            #[inline]
            pub fn new_string_throwable(
                string: impl Arg<String>,
                throwable: impl Arg<Throwable>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/Error:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
            #[inline]
            pub fn new_throwable(throwable: impl Arg<Throwable>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/Error:(Ljava/lang/Throwable;)V"] [arg
                    throwable] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(java.lang.String)` is `new_string`
            /// - `new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`
            /// - `new(java.lang.Throwable)` is `new_throwable`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<Error>
            where
                A1_: __0_Error<(), Pick, Output = Error>,
            {
                <A1_ as __0_Error<(), Pick>>::call(arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Error::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(java.lang.String)` is `new_string`",
            note = "`new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`",
            note = "`new(java.lang.Throwable)` is `new_throwable`"
        )]
        pub trait __0_Error<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __0_Error<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = Error;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/Error:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>, A2_: Arg<Throwable>> __0_Error<(), (::jvm::__bind::Id<1>,)>
        for (A1_, A2_) {
            type Output = Error;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (string, throwable) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/Error:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<Throwable>> __0_Error<(), (::jvm::__bind::Id<2>,)> for A1_ {
            type Output = Error;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let throwable = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/Error:(Ljava/lang/Throwable;)V"] [arg
                    throwable] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct Exception<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Exception[], "java/lang/Exception" = 14301385292990743808, Throwable,
            16398399051132716937[], 12727000887926933352[]
        );
        ::jvm::__bind::throwable!(Exception);
        impl Exception {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/lang/Exception:()V"] () -> object)
            }
            #[inline]
            pub fn new_string(string: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/Exception:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
            #[inline]
            pub fn new_string_throwable(
                string: impl Arg<String>,
                throwable: impl Arg<Throwable>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/Exception:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
            #[inline]
            pub fn new_throwable(throwable: impl Arg<Throwable>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/Exception:(Ljava/lang/Throwable;)V"]
                    [arg throwable] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(java.lang.String)` is `new_string`
            /// - `new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`
            /// - `new(java.lang.Throwable)` is `new_throwable`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<Exception>
            where
                A1_: __0_Exception<(), Pick, Output = Exception>,
            {
                <A1_ as __0_Exception<(), Pick>>::call(arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Exception::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(java.lang.String)` is `new_string`",
            note = "`new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`",
            note = "`new(java.lang.Throwable)` is `new_throwable`"
        )]
        pub trait __0_Exception<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __0_Exception<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = Exception;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/Exception:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>, A2_: Arg<Throwable>> __0_Exception<(), (::jvm::__bind::Id<1>,)>
        for (A1_, A2_) {
            type Output = Exception;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (string, throwable) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/Exception:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<Throwable>> __0_Exception<(), (::jvm::__bind::Id<2>,)> for A1_ {
            type Output = Exception;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let throwable = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/Exception:(Ljava/lang/Throwable;)V"]
                    [arg throwable] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct IllegalArgumentException<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            IllegalArgumentException[], "java/lang/IllegalArgumentException" =
            8564352478966295585, RuntimeException, 10599943302536854490[],
            14301385292990743808[], 16398399051132716937[], 12727000887926933352[]
        );
        ::jvm::__bind::throwable!(IllegalArgumentException);
        impl IllegalArgumentException {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/IllegalArgumentException:()V"] () ->
                    object
                )
            }
            #[inline]
            pub fn new_string(string: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalArgumentException:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
            #[inline]
            pub fn new_string_throwable(
                string: impl Arg<String>,
                throwable: impl Arg<Throwable>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalArgumentException:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
            #[inline]
            pub fn new_throwable(throwable: impl Arg<Throwable>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalArgumentException:(Ljava/lang/Throwable;)V"]
                    [arg throwable] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(java.lang.String)` is `new_string`
            /// - `new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`
            /// - `new(java.lang.Throwable)` is `new_throwable`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<IllegalArgumentException>
            where
                A1_: __0_IllegalArgumentException<(), Pick, Output = IllegalArgumentException>,
            {
                <A1_ as __0_IllegalArgumentException<(), Pick>>::call(arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `IllegalArgumentException::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(java.lang.String)` is `new_string`",
            note = "`new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`",
            note = "`new(java.lang.Throwable)` is `new_throwable`"
        )]
        pub trait __0_IllegalArgumentException<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __0_IllegalArgumentException<(), (::jvm::__bind::Id<0>,)>
        for A1_ {
            type Output = IllegalArgumentException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalArgumentException:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<String>,
            A2_: Arg<Throwable>,
        > __0_IllegalArgumentException<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = IllegalArgumentException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (string, throwable) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalArgumentException:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<Throwable>> __0_IllegalArgumentException<(), (::jvm::__bind::Id<2>,)>
        for A1_ {
            type Output = IllegalArgumentException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let throwable = __0;
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalArgumentException:(Ljava/lang/Throwable;)V"]
                    [arg throwable] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct IllegalStateException<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            IllegalStateException[], "java/lang/IllegalStateException" = 17657925336511051109,
            RuntimeException, 10599943302536854490[], 14301385292990743808[],
            16398399051132716937[], 12727000887926933352[]
        );
        ::jvm::__bind::throwable!(IllegalStateException);
        impl IllegalStateException {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/IllegalStateException:()V"] () -> object
                )
            }
            #[inline]
            pub fn new_string(string: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalStateException:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
            #[inline]
            pub fn new_string_throwable(
                string: impl Arg<String>,
                throwable: impl Arg<Throwable>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalStateException:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
            #[inline]
            pub fn new_throwable(throwable: impl Arg<Throwable>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalStateException:(Ljava/lang/Throwable;)V"] [arg
                    throwable] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(java.lang.String)` is `new_string`
            /// - `new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`
            /// - `new(java.lang.Throwable)` is `new_throwable`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<IllegalStateException>
            where
                A1_: __0_IllegalStateException<(), Pick, Output = IllegalStateException>,
            {
                <A1_ as __0_IllegalStateException<(), Pick>>::call(arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `IllegalStateException::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(java.lang.String)` is `new_string`",
            note = "`new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`",
            note = "`new(java.lang.Throwable)` is `new_throwable`"
        )]
        pub trait __0_IllegalStateException<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __0_IllegalStateException<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = IllegalStateException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalStateException:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<String>,
            A2_: Arg<Throwable>,
        > __0_IllegalStateException<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = IllegalStateException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (string, throwable) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalStateException:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<Throwable>> __0_IllegalStateException<(), (::jvm::__bind::Id<2>,)>
        for A1_ {
            type Output = IllegalStateException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let throwable = __0;
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/IllegalStateException:(Ljava/lang/Throwable;)V"] [arg
                    throwable] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct Iterable<T = ::jvm::__bind::Object, View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (T, View)>,
        }
        class!(Iterable[T], "java/lang/Iterable" = 2916333751171818221, ::jvm::__bind::Object);
        ::jvm::__bind::iterable!(Iterable[T], of_iterable, T);
        impl<T: Nullable, View> Iterable<T, View> {
            /// The content, as a Rust iterator.
            pub fn iter(&self) -> ::jvm::Elements<T> {
                ::jvm::Elements::of_iterable(&self.object)
            }
        }
        impl<T: Type> Iterable<T> {
            #[inline]
            pub fn implement(methods: impl IterableTrait<T>) -> Result<Self> {
                let methods = move |upcall| <_ as IterableTrait<
                    T,
                >>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/Iterable:()V:forEach(Ljava/util/function/Consumer;)V,iterator()Ljava/util/Iterator;,spliterator()Ljava/util/Spliterator;"]
                    [methods methods] -> object
                )
            }
        }
        impl<T: Nullable, View> Iterable<T, View> {
            pub fn for_each<Form>(
                &self,
                consumer: impl Lambda<
                    super::util::function::Consumer<T>,
                    Form,
                    super::util::function::Consumer<::jvm::__bind::Object>,
                >,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Iterable:forEach:(Ljava/util/function/Consumer;)V"]
                    [this self, lambda consumer] -> void
                )
            }
            pub fn for_each_consumer<Form>(
                &self,
                consumer: impl Lambda<
                    super::util::function::Consumer<T>,
                    Form,
                    super::util::function::Consumer<::jvm::__bind::Object>,
                >,
            ) -> Result<()> {
                Self::for_each::<Form>(self, consumer)
            }
            pub fn iterator(&self) -> Result<super::util::Iterator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Iterable:iterator:()Ljava/util/Iterator;"] (this
                    self) -> object
                )
            }
            pub fn spliterator(&self) -> Result<super::util::Spliterator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/lang/Iterable:spliterator:()Ljava/util/Spliterator;"]
                    (this self) -> object
                )
            }
        }
        /// Implements `Iterable` in Rust. Its function `implement` makes the Java object.
        pub trait IterableTrait<T: Type = ::jvm::__bind::Object>: Send + Sync + 'static {
            fn for_each(
                &self,
                this: &Iterable<T>,
                consumer: Option<super::util::function::Consumer<T>>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/lang/Iterable:forEach:(Ljava/util/function/Consumer;)V"]
                    [this this, value consumer] -> void
                )
            }
            fn iterator(&self) -> Result<Option<super::util::Iterator<T>>>
            where
                Self: Sized;
            fn spliterator(
                &self,
                this: &Iterable<T>,
            ) -> Result<Option<super::util::Spliterator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/lang/Iterable:spliterator:()Ljava/util/Spliterator;"]
                    (this this) -> object
                )
            }
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => {
                        Upcall::give_value(
                            Self::for_each(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    1 => Upcall::give_object(Self::iterator(self)),
                    2 => Upcall::give_object(Self::spliterator(self, &upcall.this())),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }
        impl<T: Type> IterableTrait<T> for ::jvm::__bind::Inherited {}

        #[repr(transparent)]
        pub struct Number<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Number[], "java/lang/Number" = 16725956228208034278, super::io::Serializable,
            12727000887926933352[]
        );
        impl<View> Number<View> {
            pub fn byte_value(&self) -> Result<i8> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Number:byteValue:()B"] (this self)
                    -> i8
                )
            }
            pub fn double_value(&self) -> Result<f64> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Number:doubleValue:()D"] (this self)
                    -> f64
                )
            }
            pub fn float_value(&self) -> Result<f32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Number:floatValue:()F"] (this self)
                    -> f32
                )
            }
            pub fn int_value(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Number:intValue:()I"] (this self) ->
                    i32
                )
            }
            pub fn long_value(&self) -> Result<i64> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Number:longValue:()J"] (this self)
                    -> i64
                )
            }
            pub fn short_value(&self) -> Result<i16> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Number:shortValue:()S"] (this self)
                    -> i16
                )
            }
        }

        pub use ::jvm::Object;
        impl Object {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/lang/Object:()V"] () -> object)
            }
        }
        impl Object {
            #[inline]
            pub fn equals(&self, object: impl Arg<::jvm::__bind::Object>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Object:equals:(Ljava/lang/Object;)Z"] [object
                    self, arg object] -> bool
                )
            }
            #[inline]
            pub fn equals_object(
                &self,
                object: impl Arg<::jvm::__bind::Object>,
            ) -> Result<bool> {
                Self::equals(self, object)
            }
            #[inline]
            pub fn get_class(&self) -> Result<Class<::jvm::__bind::Object>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Object:getClass:()Ljava/lang/Class;"] (object
                    self) -> object
                )
            }
            #[inline]
            pub fn hash_code(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:hashCode:()I"] (object self)
                    -> i32
                )
            }
            #[inline]
            pub fn notify(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:notify:()V"] (object self) ->
                    void
                )
            }
            #[inline]
            pub fn notify_all(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:notifyAll:()V"] (object self)
                    -> void
                )
            }
            #[inline]
            pub fn to_string_(&self) -> Result<String> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Object:toString:()Ljava/lang/String;"] (object
                    self) -> object
                )
            }
            #[inline]
            pub fn wait(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:wait:()V"] (object self) ->
                    void
                )
            }
            #[inline]
            pub fn wait_long(&self, value: i64) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:wait:(J)V"] (object self, i64
                    value) -> void
                )
            }
            #[inline]
            pub fn wait_long_int(&self, value: i64, value2: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:wait:(JI)V"] (object self,
                    i64 value, i32 value2) -> void
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `wait(long)` is `wait_long`
            /// - `wait(long, int)` is `wait_long_int`
            #[inline]
            pub fn wait_with<A1_, Pick>(&self, arguments: A1_) -> Result<()>
            where
                A1_: __0_Object<(), Pick, Output = ()>,
            {
                <A1_ as __0_Object<(), Pick>>::call(self, arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Object::wait_with` takes `{Self}`",
            label = "no overload fits",
            note = "`wait(long)` is `wait_long`",
            note = "`wait(long, int)` is `wait_long_int`"
        )]
        pub trait __0_Object<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: ::jvm::__bind::Widens<i64>> __0_Object<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = ();
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i64 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:wait:(J)V"] (object __object,
                    i64 value) -> void
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i64>,
            A2_: ::jvm::__bind::Widens<i32>,
        > __0_Object<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = ();
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i64 = ::jvm::__bind::Widens::widen(__0);
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Object:wait:(JI)V"] (object
                    __object, i64 value, i32 value2) -> void
                )
            }
        }

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct Package<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Package[], "java/lang/Package" = 10869556898201934845, reflect::AnnotatedElement,
            4107823095721612117[]
        );

        #[repr(transparent)]
        pub struct Runnable<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(Runnable[], "java/lang/Runnable" = 12326844910233784046, ::jvm::__bind::Object);
        impl ::jvm::__bind::Functional for Runnable {
            type Params = ();
            type Output = ByValue<()>;
            #[inline]
            fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/Runnable:()V:run()V"] (word
                    cell) -> object
                )
            }
        }
        impl Runnable {
            #[inline]
            pub fn implement(methods: impl RunnableTrait) -> Result<Self> {
                let methods = move |upcall| <_ as RunnableTrait>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/lang/Runnable:()V:run()V"] [methods
                    methods] -> object
                )
            }
            /// An instance that runs `method`, on any number of threads at once.
            pub fn from_fn<Output: ::jvm::Reply<ByValue<()>>>(
                method: impl Fn() -> Output + Send + Sync + 'static,
            ) -> Result<Self> {
                ::jvm::__bind::from_fn(move |_| Output::reply(method()))
            }
        }
        impl<View> Runnable<View> {
            pub fn run(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/lang/Runnable:run:()V"] (this self) ->
                    void
                )
            }
        }
        /// Implements `Runnable` in Rust. Its function `implement` makes the Java object.
        pub trait RunnableTrait: Send + Sync + 'static {
            fn run(&self) -> Result<()>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_value(Self::run(self)),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }

        #[repr(transparent)]
        pub struct RuntimeException<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            RuntimeException[], "java/lang/RuntimeException" = 10599943302536854490, Exception,
            14301385292990743808[], 16398399051132716937[], 12727000887926933352[]
        );
        ::jvm::__bind::throwable!(RuntimeException);
        impl RuntimeException {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/lang/RuntimeException:()V"] () -> object)
            }
            #[inline]
            pub fn new_string(string: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/RuntimeException:(Ljava/lang/String;)V"]
                    [arg string] -> object
                )
            }
            #[inline]
            pub fn new_string_throwable(
                string: impl Arg<String>,
                throwable: impl Arg<Throwable>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/RuntimeException:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
            #[inline]
            pub fn new_throwable(throwable: impl Arg<Throwable>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/RuntimeException:(Ljava/lang/Throwable;)V"] [arg
                    throwable] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(java.lang.String)` is `new_string`
            /// - `new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`
            /// - `new(java.lang.Throwable)` is `new_throwable`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<RuntimeException>
            where
                A1_: __0_RuntimeException<(), Pick, Output = RuntimeException>,
            {
                <A1_ as __0_RuntimeException<(), Pick>>::call(arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `RuntimeException::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(java.lang.String)` is `new_string`",
            note = "`new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`",
            note = "`new(java.lang.Throwable)` is `new_throwable`"
        )]
        pub trait __0_RuntimeException<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __0_RuntimeException<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = RuntimeException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/RuntimeException:(Ljava/lang/String;)V"]
                    [arg string] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<String>,
            A2_: Arg<Throwable>,
        > __0_RuntimeException<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = RuntimeException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (string, throwable) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/RuntimeException:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<Throwable>> __0_RuntimeException<(), (::jvm::__bind::Id<2>,)> for A1_ {
            type Output = RuntimeException;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let throwable = __0;
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/RuntimeException:(Ljava/lang/Throwable;)V"] [arg
                    throwable] -> object
                )
            }
        }

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct StackTraceElement<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            StackTraceElement[], "java/lang/StackTraceElement" = 8421511386213675378,
            super::io::Serializable, 12727000887926933352[]
        );

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct StringBuffer<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            StringBuffer[], "java/lang/StringBuffer" = 18397629832665378524, Appendable <
            ::jvm::__bind::Then < CharSequence >>, 12727000887926933352[], 7864273057923506139[],
            12769075018719173318[]
        );

        #[repr(transparent)]
        pub struct StringBuilder<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            StringBuilder[], "java/lang/StringBuilder" = 7358482727237295805, Appendable <
            ::jvm::__bind::Then < CharSequence >>, 12727000887926933352[], 7864273057923506139[],
            12769075018719173318[]
        );
        impl StringBuilder {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/lang/StringBuilder:()V"] () -> object)
            }
            #[inline]
            pub fn new_int(value: i32) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/StringBuilder:(I)V"] (i32 value) ->
                    object
                )
            }
            #[inline]
            pub fn new_char_sequence(char_sequence: impl Arg<CharSequence>) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/StringBuilder:(Ljava/lang/CharSequence;)V"] [arg
                    char_sequence] -> object
                )
            }
            #[inline]
            pub fn new_string(string: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/StringBuilder:(Ljava/lang/String;)V"]
                    [arg string] -> object
                )
            }
            /// Calls the overload that fits the arguments.
            /// - `new(int)` is `new_int`
            /// - `new(java.lang.CharSequence)` is `new_char_sequence`
            /// - `new(java.lang.String)` is `new_string`
            #[inline]
            pub fn new_with<A1_, Pick>(value: A1_) -> Result<StringBuilder>
            where
                A1_: __5_StringBuilder<(), Pick, Output = StringBuilder>,
            {
                <A1_ as __5_StringBuilder<(), Pick>>::call(value)
            }
        }
        impl<View> StringBuilder<View> {
            pub fn append_boolean(&self, value: bool) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Z)Ljava/lang/StringBuilder;"]
                    (this self, bool value) -> object
                )
            }
            pub fn append_char(&self, value: impl Char) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(C)Ljava/lang/StringBuilder;"]
                    (this self, char value) -> object
                )
            }
            pub fn append_int(&self, value: i32) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(I)Ljava/lang/StringBuilder;"]
                    (this self, i32 value) -> object
                )
            }
            pub fn append_long(&self, value: i64) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(J)Ljava/lang/StringBuilder;"]
                    (this self, i64 value) -> object
                )
            }
            pub fn append_float(&self, value: f32) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(F)Ljava/lang/StringBuilder;"]
                    (this self, f32 value) -> object
                )
            }
            pub fn append_double(&self, value: f64) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(D)Ljava/lang/StringBuilder;"]
                    (this self, f64 value) -> object
                )
            }
            pub fn append_char_sequence(
                &self,
                char_sequence: impl Arg<CharSequence>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/CharSequence;)Ljava/lang/StringBuilder;"]
                    [this self, arg char_sequence] -> object
                )
            }
            pub fn append_char_sequence_int_int(
                &self,
                char_sequence: impl Arg<CharSequence>,
                value: i32,
                value2: i32,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/CharSequence;II)Ljava/lang/StringBuilder;"]
                    [this self, arg char_sequence, i32 value, i32 value2] -> object
                )
            }
            pub fn append_object(
                &self,
                object: impl Arg<::jvm::__bind::Object>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/Object;)Ljava/lang/StringBuilder;"]
                    [this self, arg object] -> object
                )
            }
            pub fn append_string(&self, string: impl Arg<String>) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/String;)Ljava/lang/StringBuilder;"]
                    [this self, arg string] -> object
                )
            }
            pub fn append_string_buffer(
                &self,
                string_buffer: impl Arg<StringBuffer>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/StringBuffer;)Ljava/lang/StringBuilder;"]
                    [this self, arg string_buffer] -> object
                )
            }
            pub fn append_char_array(
                &self,
                values: impl Arg<Vec<u16>>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:([C)Ljava/lang/StringBuilder;"]
                    [this self, arg values] -> object
                )
            }
            pub fn append_char_array_int_int(
                &self,
                values: impl Arg<Vec<u16>>,
                value: i32,
                value2: i32,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:([CII)Ljava/lang/StringBuilder;"]
                    [this self, arg values, i32 value, i32 value2] -> object
                )
            }
            pub fn append_code_point(&self, value: i32) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:appendCodePoint:(I)Ljava/lang/StringBuilder;"]
                    (this self, i32 value) -> object
                )
            }
            pub fn append_code_point_int(&self, value: i32) -> Result<StringBuilder> {
                Self::append_code_point(self, value)
            }
            pub fn delete(&self, value: i32, value2: i32) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:delete:(II)Ljava/lang/StringBuilder;"]
                    (this self, i32 value, i32 value2) -> object
                )
            }
            pub fn delete_int_int(&self, value: i32, value2: i32) -> Result<StringBuilder> {
                Self::delete(self, value, value2)
            }
            pub fn delete_char_at(&self, value: i32) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:deleteCharAt:(I)Ljava/lang/StringBuilder;"]
                    (this self, i32 value) -> object
                )
            }
            pub fn delete_char_at_int(&self, value: i32) -> Result<StringBuilder> {
                Self::delete_char_at(self, value)
            }
            pub fn index_of_string(&self, string: impl Arg<String>) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:indexOf:(Ljava/lang/String;)I"]
                    [this self, arg string] -> i32
                )
            }
            pub fn index_of_string_int(
                &self,
                string: impl Arg<String>,
                value: i32,
            ) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:indexOf:(Ljava/lang/String;I)I"]
                    [this self, arg string, i32 value] -> i32
                )
            }
            pub fn insert_int_boolean(&self, value: i32, value2: bool) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IZ)Ljava/lang/StringBuilder;"]
                    (this self, i32 value, bool value2) -> object
                )
            }
            pub fn insert_int_char(
                &self,
                value: i32,
                value2: impl Char,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IC)Ljava/lang/StringBuilder;"]
                    (this self, i32 value, char value2) -> object
                )
            }
            pub fn insert_int_int(&self, value: i32, value2: i32) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(II)Ljava/lang/StringBuilder;"]
                    (this self, i32 value, i32 value2) -> object
                )
            }
            pub fn insert_int_long(&self, value: i32, value2: i64) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IJ)Ljava/lang/StringBuilder;"]
                    (this self, i32 value, i64 value2) -> object
                )
            }
            pub fn insert_int_float(&self, value: i32, value2: f32) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IF)Ljava/lang/StringBuilder;"]
                    (this self, i32 value, f32 value2) -> object
                )
            }
            pub fn insert_int_double(&self, value: i32, value2: f64) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(ID)Ljava/lang/StringBuilder;"]
                    (this self, i32 value, f64 value2) -> object
                )
            }
            pub fn insert_int_char_sequence(
                &self,
                value: i32,
                char_sequence: impl Arg<CharSequence>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/CharSequence;)Ljava/lang/StringBuilder;"]
                    [this self, i32 value, arg char_sequence] -> object
                )
            }
            pub fn insert_int_char_sequence_int_int(
                &self,
                value: i32,
                char_sequence: impl Arg<CharSequence>,
                value2: i32,
                value3: i32,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/CharSequence;II)Ljava/lang/StringBuilder;"]
                    [this self, i32 value, arg char_sequence, i32 value2, i32 value3] -> object
                )
            }
            pub fn insert_int_object(
                &self,
                value: i32,
                object: impl Arg<::jvm::__bind::Object>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/Object;)Ljava/lang/StringBuilder;"]
                    [this self, i32 value, arg object] -> object
                )
            }
            pub fn insert_int_string(
                &self,
                value: i32,
                string: impl Arg<String>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/String;)Ljava/lang/StringBuilder;"]
                    [this self, i32 value, arg string] -> object
                )
            }
            pub fn insert_int_char_array(
                &self,
                value: i32,
                values: impl Arg<Vec<u16>>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(I[C)Ljava/lang/StringBuilder;"]
                    [this self, i32 value, arg values] -> object
                )
            }
            pub fn insert_int_char_array_int_int(
                &self,
                value: i32,
                values: impl Arg<Vec<u16>>,
                value2: i32,
                value3: i32,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(I[CII)Ljava/lang/StringBuilder;"]
                    [this self, i32 value, arg values, i32 value2, i32 value3] -> object
                )
            }
            pub fn last_index_of_string(&self, string: impl Arg<String>) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:lastIndexOf:(Ljava/lang/String;)I"]
                    [this self, arg string] -> i32
                )
            }
            pub fn last_index_of_string_int(
                &self,
                string: impl Arg<String>,
                value: i32,
            ) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:lastIndexOf:(Ljava/lang/String;I)I"]
                    [this self, arg string, i32 value] -> i32
                )
            }
            pub fn replace(
                &self,
                value: i32,
                value2: i32,
                string: impl Arg<String>,
            ) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:replace:(IILjava/lang/String;)Ljava/lang/StringBuilder;"]
                    [this self, i32 value, i32 value2, arg string] -> object
                )
            }
            pub fn replace_int_int_string(
                &self,
                value: i32,
                value2: i32,
                string: impl Arg<String>,
            ) -> Result<StringBuilder> {
                Self::replace(self, value, value2, string)
            }
            pub fn reverse(&self) -> Result<StringBuilder> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:reverse:()Ljava/lang/StringBuilder;"]
                    (this self) -> object
                )
            }
            pub fn capacity(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:capacity:()I"] (this
                    self) -> i32
                )
            }
            pub fn code_point_at(&self, value: i32) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:codePointAt:(I)I"]
                    (this self, i32 value) -> i32
                )
            }
            pub fn code_point_at_int(&self, value: i32) -> Result<i32> {
                Self::code_point_at(self, value)
            }
            pub fn code_point_before(&self, value: i32) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:codePointBefore:(I)I"]
                    (this self, i32 value) -> i32
                )
            }
            pub fn code_point_before_int(&self, value: i32) -> Result<i32> {
                Self::code_point_before(self, value)
            }
            pub fn code_point_count(&self, value: i32, value2: i32) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:codePointCount:(II)I"]
                    (this self, i32 value, i32 value2) -> i32
                )
            }
            pub fn code_point_count_int_int(&self, value: i32, value2: i32) -> Result<i32> {
                Self::code_point_count(self, value, value2)
            }
            pub fn ensure_capacity(&self, value: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:ensureCapacity:(I)V"]
                    (this self, i32 value) -> void
                )
            }
            pub fn ensure_capacity_int(&self, value: i32) -> Result<()> {
                Self::ensure_capacity(self, value)
            }
            pub fn get_chars(
                &self,
                value: i32,
                value2: i32,
                values: impl Arg<Vec<u16>>,
                value3: i32,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:getChars:(II[CI)V"]
                    [this self, i32 value, i32 value2, arg values, i32 value3] -> void
                )
            }
            pub fn get_chars_int_int_char_array_int(
                &self,
                value: i32,
                value2: i32,
                values: impl Arg<Vec<u16>>,
                value3: i32,
            ) -> Result<()> {
                Self::get_chars(self, value, value2, values, value3)
            }
            pub fn offset_by_code_points(&self, value: i32, value2: i32) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:offsetByCodePoints:(II)I"] (this
                    self, i32 value, i32 value2) -> i32
                )
            }
            pub fn offset_by_code_points_int_int(&self, value: i32, value2: i32) -> Result<i32> {
                Self::offset_by_code_points(self, value, value2)
            }
            pub fn set_char_at(&self, value: i32, value2: impl Char) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:setCharAt:(IC)V"]
                    (this self, i32 value, char value2) -> void
                )
            }
            pub fn set_char_at_int_char(&self, value: i32, value2: impl Char) -> Result<()> {
                Self::set_char_at(self, value, value2)
            }
            pub fn set_length(&self, value: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:setLength:(I)V"] (this
                    self, i32 value) -> void
                )
            }
            pub fn set_length_int(&self, value: i32) -> Result<()> {
                Self::set_length(self, value)
            }
            pub fn substring_int(&self, value: i32) -> Result<String> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:substring:(I)Ljava/lang/String;"]
                    (this self, i32 value) -> object
                )
            }
            pub fn substring_int_int(&self, value: i32, value2: i32) -> Result<String> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:substring:(II)Ljava/lang/String;"]
                    (this self, i32 value, i32 value2) -> object
                )
            }
            pub fn trim_to_size(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/StringBuilder:trimToSize:()V"] (this
                    self) -> void
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `append(boolean)` is `append_boolean`
            /// - `append(char)` is `append_char`
            /// - `append(int)` is `append_int`
            /// - `append(long)` is `append_long`
            /// - `append(float)` is `append_float`
            /// - `append(double)` is `append_double`
            /// - `append(java.lang.CharSequence, int, int)` is `append_char_sequence_int_int`
            /// - `append(java.lang.Object)` is `append_object`
            /// - `append(java.lang.CharSequence)` is `append_char_sequence`
            /// - `append(java.lang.String)` is `append_string`
            /// - `append(java.lang.StringBuffer)` is `append_string_buffer`
            /// - `append(char[])` is `append_char_array`
            /// - `append(char[], int, int)` is `append_char_array_int_int`
            #[inline]
            pub fn append<A1_, Pick>(&self, arguments: A1_) -> Result<StringBuilder>
            where
                A1_: __0_StringBuilder<(), Pick, Output = StringBuilder>,
            {
                <A1_ as __0_StringBuilder<(), Pick>>::call(&self.object, arguments)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `indexOf(java.lang.String)` is `index_of_string`
            /// - `indexOf(java.lang.String, int)` is `index_of_string_int`
            #[inline]
            pub fn index_of<A1_, Pick>(&self, arguments: A1_) -> Result<i32>
            where
                A1_: __1_StringBuilder<(), Pick, Output = i32>,
            {
                <A1_ as __1_StringBuilder<(), Pick>>::call(&self.object, arguments)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `insert(int, boolean)` is `insert_int_boolean`
            /// - `insert(int, char)` is `insert_int_char`
            /// - `insert(int, int)` is `insert_int_int`
            /// - `insert(int, long)` is `insert_int_long`
            /// - `insert(int, float)` is `insert_int_float`
            /// - `insert(int, double)` is `insert_int_double`
            /// - `insert(int, java.lang.CharSequence, int, int)` is `insert_int_char_sequence_int_int`
            /// - `insert(int, java.lang.Object)` is `insert_int_object`
            /// - `insert(int, java.lang.CharSequence)` is `insert_int_char_sequence`
            /// - `insert(int, java.lang.String)` is `insert_int_string`
            /// - `insert(int, char[])` is `insert_int_char_array`
            /// - `insert(int, char[], int, int)` is `insert_int_char_array_int_int`
            #[inline]
            pub fn insert<A1_, Pick>(&self, arguments: A1_) -> Result<StringBuilder>
            where
                A1_: __2_StringBuilder<(), Pick, Output = StringBuilder>,
            {
                <A1_ as __2_StringBuilder<(), Pick>>::call(&self.object, arguments)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `lastIndexOf(java.lang.String)` is `last_index_of_string`
            /// - `lastIndexOf(java.lang.String, int)` is `last_index_of_string_int`
            #[inline]
            pub fn last_index_of<A1_, Pick>(&self, arguments: A1_) -> Result<i32>
            where
                A1_: __3_StringBuilder<(), Pick, Output = i32>,
            {
                <A1_ as __3_StringBuilder<(), Pick>>::call(&self.object, arguments)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `substring(int)` is `substring_int`
            /// - `substring(int, int)` is `substring_int_int`
            #[inline]
            pub fn substring<A1_, Pick>(&self, arguments: A1_) -> Result<String>
            where
                A1_: __4_StringBuilder<(), Pick, Output = String>,
            {
                <A1_ as __4_StringBuilder<(), Pick>>::call(&self.object, arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `StringBuilder::append` takes `{Self}`",
            label = "no overload fits",
            note = "`append(boolean)` is `append_boolean`",
            note = "`append(char)` is `append_char`",
            note = "`append(int)` is `append_int`",
            note = "`append(long)` is `append_long`",
            note = "`append(float)` is `append_float`",
            note = "`append(double)` is `append_double`",
            note = "`append(java.lang.CharSequence, int, int)` is `append_char_sequence_int_int`",
            note = "`append(java.lang.Object)` is `append_object`",
            note = "`append(java.lang.CharSequence)` is `append_char_sequence`",
            note = "`append(java.lang.String)` is `append_string`",
            note = "`append(java.lang.StringBuffer)` is `append_string_buffer`",
            note = "`append(char[])` is `append_char_array`",
            note = "`append(char[], int, int)` is `append_char_array_int_int`"
        )]
        pub trait __0_StringBuilder<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl __0_StringBuilder<(), (::jvm::__bind::Id<0>,)> for bool {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Z)Ljava/lang/StringBuilder;"]
                    (object __object, bool value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Char> __0_StringBuilder<(), (::jvm::__bind::Id<1>,)> for A1_ {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(C)Ljava/lang/StringBuilder;"]
                    (object __object, char value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32> + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'C'>>,
        > __0_StringBuilder<(), (::jvm::__bind::Id<2>,)> for A1_ {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(I)Ljava/lang/StringBuilder;"]
                    (object __object, i32 value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl __0_StringBuilder<(), (::jvm::__bind::Id<3>,)> for i64 {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(J)Ljava/lang/StringBuilder;"]
                    (object __object, i64 value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl __0_StringBuilder<(), (::jvm::__bind::Id<4>,)> for f32 {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(F)Ljava/lang/StringBuilder;"]
                    (object __object, f32 value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl __0_StringBuilder<(), (::jvm::__bind::Id<5>,)> for f64 {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(D)Ljava/lang/StringBuilder;"]
                    (object __object, f64 value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<CharSequence>,
            A2_: ::jvm::__bind::Widens<i32>,
            A3_: ::jvm::__bind::Widens<i32>,
        > __0_StringBuilder<(), (::jvm::__bind::Id<6>,)> for (A1_, A2_, A3_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1, __2) = __arguments;
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let __2: i32 = ::jvm::__bind::Widens::widen(__2);
                let (char_sequence, value, value2) = (__0, __1, __2);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/CharSequence;II)Ljava/lang/StringBuilder;"]
                    [object __object, arg char_sequence, i32 value, i32 value2] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<::jvm::__bind::Object> + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'B'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'S'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'I'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'J'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'F'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'D'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'C'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'Z'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::SortOfElements<'C'>>,
        > __0_StringBuilder<(), (::jvm::__bind::Id<7>,)> for A1_ {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                match const {
                    ::jvm::__bind::narrowest(
                        &[
                            (true, 1),
                            (
                                ::jvm::__bind::has_class(
                                    <A1_ as Arg<::jvm::__bind::Object>>::CLASSES,
                                    12769075018719173318,
                                ),
                                3,
                            ),
                            (
                                ::jvm::__bind::has_class(
                                    <A1_ as Arg<::jvm::__bind::Object>>::CLASSES,
                                    11214909706377867410,
                                ),
                                7,
                            ),
                            (
                                ::jvm::__bind::has_class(
                                    <A1_ as Arg<::jvm::__bind::Object>>::CLASSES,
                                    18397629832665378524,
                                ),
                                11,
                            ),
                        ],
                    )
                } {
                    1 => {
                        let char_sequence = __0;
                        call!(
                            #[link_name =
                            "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/CharSequence;)Ljava/lang/StringBuilder;"]
                            [object __object, arg char_sequence] -> object
                        )
                    }
                    2 => {
                        let string = __0;
                        call!(
                            #[link_name =
                            "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/String;)Ljava/lang/StringBuilder;"]
                            [object __object, arg string] -> object
                        )
                    }
                    3 => {
                        let string_buffer = __0;
                        call!(
                            #[link_name =
                            "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/StringBuffer;)Ljava/lang/StringBuilder;"]
                            [object __object, arg string_buffer] -> object
                        )
                    }
                    _ => {
                        let object = __0;
                        call!(
                            #[link_name =
                            "jvm:try:virtual:java/lang/StringBuilder:append:(Ljava/lang/Object;)Ljava/lang/StringBuilder;"]
                            [object __object, arg object] -> object
                        )
                    }
                }
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<Vec<u16>> + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'('>>,
        > __0_StringBuilder<(), (::jvm::__bind::Id<8>,)> for A1_ {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let values = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:([C)Ljava/lang/StringBuilder;"]
                    [object __object, arg values] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<Vec<u16>>,
            A2_: ::jvm::__bind::Widens<i32>,
            A3_: ::jvm::__bind::Widens<i32>,
        > __0_StringBuilder<(), (::jvm::__bind::Id<9>,)> for (A1_, A2_, A3_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1, __2) = __arguments;
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let __2: i32 = ::jvm::__bind::Widens::widen(__2);
                let (values, value, value2) = (__0, __1, __2);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:append:([CII)Ljava/lang/StringBuilder;"]
                    [object __object, arg values, i32 value, i32 value2] -> object
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `StringBuilder::index_of` takes `{Self}`",
            label = "no overload fits",
            note = "`indexOf(java.lang.String)` is `index_of_string`",
            note = "`indexOf(java.lang.String, int)` is `index_of_string_int`"
        )]
        pub trait __1_StringBuilder<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __1_StringBuilder<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = i32;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:indexOf:(Ljava/lang/String;)I"]
                    [object __object, arg string] -> i32
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<String>,
            A2_: ::jvm::__bind::Widens<i32>,
        > __1_StringBuilder<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = i32;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let (string, value) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:indexOf:(Ljava/lang/String;I)I"]
                    [object __object, arg string, i32 value] -> i32
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `StringBuilder::insert` takes `{Self}`",
            label = "no overload fits",
            note = "`insert(int, boolean)` is `insert_int_boolean`",
            note = "`insert(int, char)` is `insert_int_char`",
            note = "`insert(int, int)` is `insert_int_int`",
            note = "`insert(int, long)` is `insert_int_long`",
            note = "`insert(int, float)` is `insert_int_float`",
            note = "`insert(int, double)` is `insert_int_double`",
            note = "`insert(int, java.lang.CharSequence, int, int)` is `insert_int_char_sequence_int_int`",
            note = "`insert(int, java.lang.Object)` is `insert_int_object`",
            note = "`insert(int, java.lang.CharSequence)` is `insert_int_char_sequence`",
            note = "`insert(int, java.lang.String)` is `insert_int_string`",
            note = "`insert(int, char[])` is `insert_int_char_array`",
            note = "`insert(int, char[], int, int)` is `insert_int_char_array_int_int`"
        )]
        pub trait __2_StringBuilder<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: ::jvm::__bind::Widens<i32>> __2_StringBuilder<(), (::jvm::__bind::Id<0>,)>
        for (A1_, bool) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IZ)Ljava/lang/StringBuilder;"]
                    (object __object, i32 value, bool value2) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: Char,
        > __2_StringBuilder<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IC)Ljava/lang/StringBuilder;"]
                    (object __object, i32 value, char value2) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: ::jvm::__bind::Widens<i32> + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'C'>>,
        > __2_StringBuilder<(), (::jvm::__bind::Id<2>,)> for (A1_, A2_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(II)Ljava/lang/StringBuilder;"]
                    (object __object, i32 value, i32 value2) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: ::jvm::__bind::Widens<i32>> __2_StringBuilder<(), (::jvm::__bind::Id<3>,)>
        for (A1_, i64) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IJ)Ljava/lang/StringBuilder;"]
                    (object __object, i32 value, i64 value2) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: ::jvm::__bind::Widens<i32>> __2_StringBuilder<(), (::jvm::__bind::Id<4>,)>
        for (A1_, f32) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(IF)Ljava/lang/StringBuilder;"]
                    (object __object, i32 value, f32 value2) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: ::jvm::__bind::Widens<i32>> __2_StringBuilder<(), (::jvm::__bind::Id<5>,)>
        for (A1_, f64) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(ID)Ljava/lang/StringBuilder;"]
                    (object __object, i32 value, f64 value2) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: Arg<CharSequence>,
            A3_: ::jvm::__bind::Widens<i32>,
            A4_: ::jvm::__bind::Widens<i32>,
        > __2_StringBuilder<(), (::jvm::__bind::Id<6>,)> for (A1_, A2_, A3_, A4_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1, __2, __3) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __2: i32 = ::jvm::__bind::Widens::widen(__2);
                let __3: i32 = ::jvm::__bind::Widens::widen(__3);
                let (value, char_sequence, value2, value3) = (__0, __1, __2, __3);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/CharSequence;II)Ljava/lang/StringBuilder;"]
                    [object __object, i32 value, arg char_sequence, i32 value2, i32 value3] ->
                    object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: Arg<::jvm::__bind::Object> + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'B'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'S'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'I'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'J'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'F'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'D'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'C'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'Z'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::SortOfElements<'C'>>,
        > __2_StringBuilder<(), (::jvm::__bind::Id<7>,)> for (A1_, A2_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                match const {
                    ::jvm::__bind::narrowest(
                        &[
                            (true, 1),
                            (
                                ::jvm::__bind::has_class(
                                    <A2_ as Arg<::jvm::__bind::Object>>::CLASSES,
                                    12769075018719173318,
                                ),
                                3,
                            ),
                            (
                                ::jvm::__bind::has_class(
                                    <A2_ as Arg<::jvm::__bind::Object>>::CLASSES,
                                    11214909706377867410,
                                ),
                                7,
                            ),
                        ],
                    )
                } {
                    1 => {
                        let (value, char_sequence) = (__0, __1);
                        call!(
                            #[link_name =
                            "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/CharSequence;)Ljava/lang/StringBuilder;"]
                            [object __object, i32 value, arg char_sequence] -> object
                        )
                    }
                    2 => {
                        let (value, string) = (__0, __1);
                        call!(
                            #[link_name =
                            "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/String;)Ljava/lang/StringBuilder;"]
                            [object __object, i32 value, arg string] -> object
                        )
                    }
                    _ => {
                        let (value, object) = (__0, __1);
                        call!(
                            #[link_name =
                            "jvm:try:virtual:java/lang/StringBuilder:insert:(ILjava/lang/Object;)Ljava/lang/StringBuilder;"]
                            [object __object, i32 value, arg object] -> object
                        )
                    }
                }
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: Arg<Vec<u16>>,
        > __2_StringBuilder<(), (::jvm::__bind::Id<8>,)> for (A1_, A2_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, values) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(I[C)Ljava/lang/StringBuilder;"]
                    [object __object, i32 value, arg values] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: Arg<Vec<u16>>,
            A3_: ::jvm::__bind::Widens<i32>,
            A4_: ::jvm::__bind::Widens<i32>,
        > __2_StringBuilder<(), (::jvm::__bind::Id<9>,)> for (A1_, A2_, A3_, A4_) {
            type Output = StringBuilder;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1, __2, __3) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __2: i32 = ::jvm::__bind::Widens::widen(__2);
                let __3: i32 = ::jvm::__bind::Widens::widen(__3);
                let (value, values, value2, value3) = (__0, __1, __2, __3);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:insert:(I[CII)Ljava/lang/StringBuilder;"]
                    [object __object, i32 value, arg values, i32 value2, i32 value3] -> object
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `StringBuilder::last_index_of` takes `{Self}`",
            label = "no overload fits",
            note = "`lastIndexOf(java.lang.String)` is `last_index_of_string`",
            note = "`lastIndexOf(java.lang.String, int)` is `last_index_of_string_int`"
        )]
        pub trait __3_StringBuilder<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __3_StringBuilder<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = i32;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:lastIndexOf:(Ljava/lang/String;)I"]
                    [object __object, arg string] -> i32
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: Arg<String>,
            A2_: ::jvm::__bind::Widens<i32>,
        > __3_StringBuilder<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = i32;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let (string, value) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:lastIndexOf:(Ljava/lang/String;I)I"]
                    [object __object, arg string, i32 value] -> i32
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `StringBuilder::substring` takes `{Self}`",
            label = "no overload fits",
            note = "`substring(int)` is `substring_int`",
            note = "`substring(int, int)` is `substring_int_int`"
        )]
        pub trait __4_StringBuilder<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: ::jvm::__bind::Widens<i32>> __4_StringBuilder<(), (::jvm::__bind::Id<0>,)>
        for A1_ {
            type Output = String;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:substring:(I)Ljava/lang/String;"]
                    (object __object, i32 value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: ::jvm::__bind::Widens<i32>,
        > __4_StringBuilder<(), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = String;
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __1: i32 = ::jvm::__bind::Widens::widen(__1);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/StringBuilder:substring:(II)Ljava/lang/String;"]
                    (object __object, i32 value, i32 value2) -> object
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `StringBuilder::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(int)` is `new_int`",
            note = "`new(java.lang.CharSequence)` is `new_char_sequence`",
            note = "`new(java.lang.String)` is `new_string`"
        )]
        pub trait __5_StringBuilder<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: ::jvm::__bind::Widens<i32>> __5_StringBuilder<(), (::jvm::__bind::Id<0>,)>
        for A1_ {
            type Output = StringBuilder;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/StringBuilder:(I)V"] (i32 value) ->
                    object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<CharSequence>> __5_StringBuilder<(), (::jvm::__bind::Id<1>,)> for A1_ {
            type Output = StringBuilder;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                match const {
                    ::jvm::__bind::narrowest(
                        &[
                            (true, 1),
                            (
                                ::jvm::__bind::has_class(
                                    <A1_ as Arg<CharSequence>>::CLASSES,
                                    11214909706377867410,
                                ),
                                3,
                            ),
                        ],
                    )
                } {
                    1 => {
                        let string = __0;
                        call!(
                            #[link_name =
                            "jvm:try:new:java/lang/StringBuilder:(Ljava/lang/String;)V"] [arg
                            string] -> object
                        )
                    }
                    _ => {
                        let char_sequence = __0;
                        call!(
                            #[link_name =
                            "jvm:try:new:java/lang/StringBuilder:(Ljava/lang/CharSequence;)V"]
                            [arg char_sequence] -> object
                        )
                    }
                }
            }
        }

        #[repr(transparent)]
        pub struct Throwable<View = ()> {
            object: ::jvm::__bind::Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            Throwable[], "java/lang/Throwable" = 16398399051132716937, super::io::Serializable,
            12727000887926933352[]
        );
        ::jvm::__bind::throwable!(Throwable);
        impl Throwable {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/lang/Throwable:()V"] () -> object)
            }
            #[inline]
            pub fn new_string(string: impl Arg<String>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/Throwable:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
            #[inline]
            pub fn new_string_throwable(
                string: impl Arg<String>,
                throwable: impl Arg<Throwable>,
            ) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/Throwable:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
            #[inline]
            pub fn new_throwable(throwable: impl Arg<Throwable>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/lang/Throwable:(Ljava/lang/Throwable;)V"]
                    [arg throwable] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(java.lang.String)` is `new_string`
            /// - `new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`
            /// - `new(java.lang.Throwable)` is `new_throwable`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<Throwable>
            where
                A1_: __1_Throwable<(), Pick, Output = Throwable>,
            {
                <A1_ as __1_Throwable<(), Pick>>::call(arguments)
            }
        }
        impl<View> Throwable<View> {
            pub fn add_suppressed(&self, throwable: impl Arg<Throwable>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:addSuppressed:(Ljava/lang/Throwable;)V"]
                    [this self, arg throwable] -> void
                )
            }
            pub fn add_suppressed_throwable(
                &self,
                throwable: impl Arg<Throwable>,
            ) -> Result<()> {
                Self::add_suppressed(self, throwable)
            }
            pub fn fill_in_stack_trace(&self) -> Result<Throwable> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:fillInStackTrace:()Ljava/lang/Throwable;"]
                    (this self) -> object
                )
            }
            pub fn get_cause(&self) -> Result<Option<Throwable>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:getCause:()Ljava/lang/Throwable;"] (this
                    self) -> object
                )
            }
            pub fn get_localized_message(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:getLocalizedMessage:()Ljava/lang/String;"]
                    (this self) -> object
                )
            }
            pub fn get_message(&self) -> Result<Option<String>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:getMessage:()Ljava/lang/String;"] (this
                    self) -> object
                )
            }
            pub fn get_stack_trace(&self) -> Result<Array<StackTraceElement>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:getStackTrace:()[Ljava/lang/StackTraceElement;"]
                    (this self) -> object
                )
            }
            pub fn get_suppressed(&self) -> Result<Array<Throwable>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:getSuppressed:()[Ljava/lang/Throwable;"]
                    (this self) -> object
                )
            }
            pub fn init_cause(&self, throwable: impl Arg<Throwable>) -> Result<Throwable> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:initCause:(Ljava/lang/Throwable;)Ljava/lang/Throwable;"]
                    [this self, arg throwable] -> object
                )
            }
            pub fn init_cause_throwable(
                &self,
                throwable: impl Arg<Throwable>,
            ) -> Result<Throwable> {
                Self::init_cause(self, throwable)
            }
            pub fn print_stack_trace(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/lang/Throwable:printStackTrace:()V"]
                    (this self) -> void
                )
            }
            pub fn print_stack_trace_print_stream(
                &self,
                print_stream: impl Arg<super::io::PrintStream>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:printStackTrace:(Ljava/io/PrintStream;)V"]
                    [this self, arg print_stream] -> void
                )
            }
            pub fn print_stack_trace_print_writer(
                &self,
                print_writer: impl Arg<super::io::PrintWriter>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:printStackTrace:(Ljava/io/PrintWriter;)V"]
                    [this self, arg print_writer] -> void
                )
            }
            pub fn set_stack_trace(
                &self,
                values: impl Arg<Array<StackTraceElement>>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:setStackTrace:([Ljava/lang/StackTraceElement;)V"]
                    [this self, arg values] -> void
                )
            }
            pub fn set_stack_trace_stack_trace_element_array(
                &self,
                values: impl Arg<Array<StackTraceElement>>,
            ) -> Result<()> {
                Self::set_stack_trace(self, values)
            }
            /// Calls the overload that fits the arguments.
            /// - `printStackTrace(java.io.PrintStream)` is `print_stack_trace_print_stream`
            /// - `printStackTrace(java.io.PrintWriter)` is `print_stack_trace_print_writer`
            #[inline]
            pub fn print_stack_trace_with<A1_, Pick>(&self, print_stream: A1_) -> Result<()>
            where
                A1_: __0_Throwable<(), Pick, Output = ()>,
            {
                <A1_ as __0_Throwable<(), Pick>>::call(&self.object, print_stream)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Throwable::print_stack_trace_with` takes `{Self}`",
            label = "no overload fits",
            note = "`printStackTrace(java.io.PrintStream)` is `print_stack_trace_print_stream`",
            note = "`printStackTrace(java.io.PrintWriter)` is `print_stack_trace_print_writer`"
        )]
        pub trait __0_Throwable<Group, Pick> {
            type Output;
            fn call(__object: &::jvm::__bind::Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<super::io::PrintStream>> __0_Throwable<(), (::jvm::__bind::Id<0>,)>
        for A1_ {
            type Output = ();
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let print_stream = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:printStackTrace:(Ljava/io/PrintStream;)V"]
                    [object __object, arg print_stream] -> void
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<super::io::PrintWriter>> __0_Throwable<(), (::jvm::__bind::Id<1>,)>
        for A1_ {
            type Output = ();
            #[inline]
            fn call(
                __object: &::jvm::__bind::Object,
                __arguments: Self,
            ) -> Result<Self::Output> {
                let __0 = __arguments;
                let print_writer = __0;
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/lang/Throwable:printStackTrace:(Ljava/io/PrintWriter;)V"]
                    [object __object, arg print_writer] -> void
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Throwable::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(java.lang.String)` is `new_string`",
            note = "`new(java.lang.String, java.lang.Throwable)` is `new_string_throwable`",
            note = "`new(java.lang.Throwable)` is `new_throwable`"
        )]
        pub trait __1_Throwable<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>> __1_Throwable<(), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = Throwable;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let string = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/Throwable:(Ljava/lang/String;)V"] [arg
                    string] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<String>, A2_: Arg<Throwable>> __1_Throwable<(), (::jvm::__bind::Id<1>,)>
        for (A1_, A2_) {
            type Output = Throwable;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (string, throwable) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:new:java/lang/Throwable:(Ljava/lang/String;Ljava/lang/Throwable;)V"]
                    [arg string, arg throwable] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<A1_: Arg<Throwable>> __1_Throwable<(), (::jvm::__bind::Id<2>,)> for A1_ {
            type Output = Throwable;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let throwable = __0;
                call!(
                    #[link_name = "jvm:try:new:java/lang/Throwable:(Ljava/lang/Throwable;)V"]
                    [arg throwable] -> object
                )
            }
        }

        pub mod annotation {
            use ::jvm::__bind::{
                Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
                PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
                class,
            };

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct Annotation<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(Annotation[], "java/lang/annotation/Annotation" = 18299121387350499634, Object);
            impl ::jvm::__bind::Functional for Annotation {
                type Params = ();
                type Output = Reference<super::Class<Annotation>>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/lang/annotation/Annotation:()V:annotationType()Ljava/lang/Class;"]
                        (word cell) -> object
                    )
                }
            }
            impl Annotation {
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<Reference<super::Class<Annotation>>>>(
                    method: impl Fn() -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |_| Output::reply(method()))
                }
            }
        }

        pub mod reflect {
            use ::jvm::__bind::{
                Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
                PhantomData, Reference, Result, Send, Sized, String, Sync, Upcall, Vec, call, class,
            };

            #[repr(transparent)]
            pub struct AnnotatedElement<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                AnnotatedElement[], "java/lang/reflect/AnnotatedElement" = 4107823095721612117,
                Object
            );
            impl AnnotatedElement {
                #[inline]
                pub fn implement(methods: impl AnnotatedElementTrait) -> Result<Self> {
                    let methods = move |upcall| <_ as AnnotatedElementTrait>::__dispatch(
                        &methods,
                        upcall,
                    );
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/lang/reflect/AnnotatedElement:()V:getAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;,getAnnotations()[Ljava/lang/annotation/Annotation;,getAnnotationsByType(Ljava/lang/Class;)[Ljava/lang/annotation/Annotation;,getDeclaredAnnotation(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;,getDeclaredAnnotations()[Ljava/lang/annotation/Annotation;,getDeclaredAnnotationsByType(Ljava/lang/Class;)[Ljava/lang/annotation/Annotation;,isAnnotationPresent(Ljava/lang/Class;)Z"]
                        [methods methods] -> object
                    )
                }
            }
            impl<View> AnnotatedElement<View> {
                pub fn get_annotation<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Option<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/AnnotatedElement:getAnnotation:(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;"]
                        [this self, arg class] -> object
                    )
                }
                pub fn get_annotation_class<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Option<T>> {
                    Self::get_annotation::<T>(self, class)
                }
                pub fn get_annotations(&self) -> Result<Array<super::annotation::Annotation>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/AnnotatedElement:getAnnotations:()[Ljava/lang/annotation/Annotation;"]
                        (this self) -> object
                    )
                }
                pub fn get_annotations_by_type<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Array<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/AnnotatedElement:getAnnotationsByType:(Ljava/lang/Class;)[Ljava/lang/annotation/Annotation;"]
                        [this self, arg class] -> object
                    )
                }
                pub fn get_annotations_by_type_class<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Array<T>> {
                    Self::get_annotations_by_type::<T>(self, class)
                }
                pub fn get_declared_annotation<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Option<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/AnnotatedElement:getDeclaredAnnotation:(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;"]
                        [this self, arg class] -> object
                    )
                }
                pub fn get_declared_annotation_class<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Option<T>> {
                    Self::get_declared_annotation::<T>(self, class)
                }
                pub fn get_declared_annotations(
                    &self,
                ) -> Result<Array<super::annotation::Annotation>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/AnnotatedElement:getDeclaredAnnotations:()[Ljava/lang/annotation/Annotation;"]
                        (this self) -> object
                    )
                }
                pub fn get_declared_annotations_by_type<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Array<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/AnnotatedElement:getDeclaredAnnotationsByType:(Ljava/lang/Class;)[Ljava/lang/annotation/Annotation;"]
                        [this self, arg class] -> object
                    )
                }
                pub fn get_declared_annotations_by_type_class<T: ::jvm::__bind::Type>(
                    &self,
                    class: impl Arg<super::Class<Exactly<T>>>,
                ) -> Result<Array<T>> {
                    Self::get_declared_annotations_by_type::<T>(self, class)
                }
                pub fn is_annotation_present(
                    &self,
                    class: impl Arg<super::Class<super::annotation::Annotation>>,
                ) -> Result<bool> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/AnnotatedElement:isAnnotationPresent:(Ljava/lang/Class;)Z"]
                        [this self, arg class] -> bool
                    )
                }
                pub fn is_annotation_present_class(
                    &self,
                    class: impl Arg<super::Class<super::annotation::Annotation>>,
                ) -> Result<bool> {
                    Self::is_annotation_present(self, class)
                }
            }
            /// Implements `AnnotatedElement` in Rust. Its function `implement` makes the Java object.
            pub trait AnnotatedElementTrait: Send + Sync + 'static {
                fn get_annotation(
                    &self,
                    class: Option<super::Class<super::annotation::Annotation>>,
                ) -> Result<Option<super::annotation::Annotation>>
                where
                    Self: Sized;
                fn get_annotations(&self) -> Result<Option<Array<super::annotation::Annotation>>>
                where
                    Self: Sized;
                fn get_annotations_by_type(
                    &self,
                    this: &AnnotatedElement,
                    class: Option<super::Class<super::annotation::Annotation>>,
                ) -> Result<Option<Array<super::annotation::Annotation>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/lang/reflect/AnnotatedElement:getAnnotationsByType:(Ljava/lang/Class;)[Ljava/lang/annotation/Annotation;"]
                        [this this, value class] -> object
                    )
                }
                fn get_declared_annotation(
                    &self,
                    this: &AnnotatedElement,
                    class: Option<super::Class<super::annotation::Annotation>>,
                ) -> Result<Option<super::annotation::Annotation>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/lang/reflect/AnnotatedElement:getDeclaredAnnotation:(Ljava/lang/Class;)Ljava/lang/annotation/Annotation;"]
                        [this this, value class] -> object
                    )
                }
                fn get_declared_annotations(
                    &self,
                ) -> Result<Option<Array<super::annotation::Annotation>>>
                where
                    Self: Sized;
                fn get_declared_annotations_by_type(
                    &self,
                    this: &AnnotatedElement,
                    class: Option<super::Class<super::annotation::Annotation>>,
                ) -> Result<Option<Array<super::annotation::Annotation>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/lang/reflect/AnnotatedElement:getDeclaredAnnotationsByType:(Ljava/lang/Class;)[Ljava/lang/annotation/Annotation;"]
                        [this this, value class] -> object
                    )
                }
                fn is_annotation_present(
                    &self,
                    this: &AnnotatedElement,
                    class: Option<super::Class<super::annotation::Annotation>>,
                ) -> Result<bool> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/lang/reflect/AnnotatedElement:isAnnotationPresent:(Ljava/lang/Class;)Z"]
                        [this this, value class] -> bool
                    )
                }
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => Upcall::give_object(Self::get_annotation(self, upcall.object(0, 1))),
                        1 => Upcall::give_object(Self::get_annotations(self)),
                        2 => {
                            Upcall::give_object(
                                Self::get_annotations_by_type(
                                    self,
                                    &upcall.this(),
                                    upcall.object(0, 1),
                                ),
                            )
                        }
                        3 => {
                            Upcall::give_object(
                                Self::get_declared_annotation(
                                    self,
                                    &upcall.this(),
                                    upcall.object(0, 1),
                                ),
                            )
                        }
                        4 => Upcall::give_object(Self::get_declared_annotations(self)),
                        5 => {
                            Upcall::give_object(
                                Self::get_declared_annotations_by_type(
                                    self,
                                    &upcall.this(),
                                    upcall.object(0, 1),
                                ),
                            )
                        }
                        6 => {
                            Upcall::give_value(
                                Self::is_annotation_present(
                                    self,
                                    &upcall.this(),
                                    upcall.object(0, 1),
                                ),
                            )
                        }
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl AnnotatedElementTrait for ::jvm::__bind::Inherited {}

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct AnnotatedType<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                AnnotatedType[], "java/lang/reflect/AnnotatedType" = 5177263179611969467,
                AnnotatedElement, 4107823095721612117[]
            );

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct Constructor<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                Constructor[T], "java/lang/reflect/Constructor" = 18041960971189832691,
                GenericDeclaration < ::jvm::__bind::Then < AnnotatedElement >>,
                18032191632046555785[], 10894956906976702799[], 13474733215131484694[],
                2971970291377310696[], 4107823095721612117[]
            );

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct Field<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                Field[], "java/lang/reflect/Field" = 8330239006251677915, AnnotatedElement,
                10894956906976702799[], 2971970291377310696[], 4107823095721612117[]
            );

            #[repr(transparent)]
            pub struct GenericDeclaration<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                GenericDeclaration[], "java/lang/reflect/GenericDeclaration" = 13474733215131484694,
                AnnotatedElement, 4107823095721612117[]
            );
            impl<View> GenericDeclaration<View> {
                pub fn get_type_parameters(
                    &self,
                ) -> Result<Array<TypeVariable<GenericDeclaration>>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/GenericDeclaration:getTypeParameters:()[Ljava/lang/reflect/TypeVariable;"]
                        (this self) -> object
                    )
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct Method<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                Method[], "java/lang/reflect/Method" = 4095427779769710708, GenericDeclaration <
                ::jvm::__bind::Then < AnnotatedElement >>, 18032191632046555785[],
                10894956906976702799[], 13474733215131484694[], 2971970291377310696[],
                4107823095721612117[]
            );

            #[repr(transparent)]
            pub struct Type<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(Type[], "java/lang/reflect/Type" = 14267215601237555449, Object);
            impl<View> Type<View> {
                pub fn get_type_name(&self) -> Result<String> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/lang/reflect/Type:getTypeName:()Ljava/lang/String;"]
                        (this self) -> object
                    )
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct TypeVariable<D = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (D, View)>,
            }
            class!(
                TypeVariable[D], "java/lang/reflect/TypeVariable" = 16941594746891484481, Type <
                ::jvm::__bind::Then < AnnotatedElement >>, 14267215601237555449[],
                4107823095721612117[]
            );
        }
    }

    pub mod net {
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
            PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
            class,
        };

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct URL<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            URL[], "java/net/URL" = 10456492828950177875, super::io::Serializable,
            12727000887926933352[]
        );
    }

    pub mod security {
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
            PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
            class,
        };

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct ProtectionDomain<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(
            ProtectionDomain[], "java/security/ProtectionDomain" = 4876254753582874214, Object
        );
    }

    pub mod util {
        use ::jvm::__bind::{
            Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
            PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
            class,
        };

        #[repr(transparent)]
        pub struct AbstractCollection<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            AbstractCollection[E], "java/util/AbstractCollection" = 2228676803373623521,
            Collection < E >, 9679260540409838783[E], 2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(AbstractCollection[E], of_iterable, E);

        #[repr(transparent)]
        pub struct AbstractList<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            AbstractList[E], "java/util/AbstractList" = 6310246071317631345, List < E,
            ::jvm::__bind::Then < AbstractCollection < E > >>, 11263400116541124487[E],
            2228676803373623521[E], 9679260540409838783[E], 2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(AbstractList[E], of_iterable, E);
        impl<E: Nullable, View> AbstractList<E, View> {
            pub fn mod_count_field(&self) -> i32 {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/util/AbstractList:modCount:I"] (this self)
                        -> i32
                    ),
                )
            }
            pub fn set_mod_count_field(&self, value: i32) {
                ::jvm::__bind::or_throw(
                    call!(
                        #[link_name =
                        "jvm:try:protected:field:java/util/AbstractList:modCount:I"] (this self,
                        i32 value) -> void
                    ),
                )
            }
        }

        #[repr(transparent)]
        pub struct AbstractMap<K = Object, V = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (K, V, View)>,
        }
        class!(
            AbstractMap[K, V], "java/util/AbstractMap" = 8023445652691907521, Map < K, V >,
            17694507697748874015[K, V]
        );
        ::jvm::__bind::iterable!(AbstractMap[K, V], of_map, K, V);

        #[repr(transparent)]
        pub struct AbstractSet<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            AbstractSet[E], "java/util/AbstractSet" = 15300152142309767347, AbstractCollection <
            E >, 14006915022496325509[E], 2228676803373623521[E], 9679260540409838783[E],
            2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(AbstractSet[E], of_iterable, E);

        #[repr(transparent)]
        pub struct ArrayList<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            ArrayList[E], "java/util/ArrayList" = 13359613491375368036, AbstractList < E >,
            17137755244522964418[], 12983710151151345052[], 12727000887926933352[],
            6310246071317631345[E], 11263400116541124487[E], 2228676803373623521[E],
            9679260540409838783[E], 2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(ArrayList[E], of_iterable, E);
        impl<E: Type> ArrayList<E> {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/util/ArrayList:()V"] () -> object)
            }
            #[inline]
            pub fn new_int(value: i32) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/ArrayList:(I)V"] (i32 value) -> object
                )
            }
            #[inline]
            pub fn new_collection(collection: impl Arg<Collection<Exactly<E>>>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/ArrayList:(Ljava/util/Collection;)V"]
                    [arg collection] -> object
                )
            }
            /// Calls the overload that fits the arguments.
            /// - `new(int)` is `new_int`
            /// - `new(java.util.Collection)` is `new_collection`
            #[inline]
            pub fn new_with<A1_, Pick>(value: A1_) -> Result<ArrayList<E>>
            where
                A1_: __0_ArrayList<E, (), Pick, Output = ArrayList<E>>,
            {
                <A1_ as __0_ArrayList<E, (), Pick>>::call(value)
            }
        }
        impl<E: Nullable, View> ArrayList<E, View> {
            pub fn clone_(&self) -> Result<Object> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/ArrayList:clone:()Ljava/lang/Object;"] (this self)
                    -> object
                )
            }
            pub fn ensure_capacity(&self, value: i32) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/util/ArrayList:ensureCapacity:(I)V"]
                    (this self, i32 value) -> void
                )
            }
            pub fn ensure_capacity_int(&self, value: i32) -> Result<()> {
                Self::ensure_capacity(self, value)
            }
            pub fn trim_to_size(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:virtual:java/util/ArrayList:trimToSize:()V"] (this
                    self) -> void
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `ArrayList::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(int)` is `new_int`",
            note = "`new(java.util.Collection)` is `new_collection`"
        )]
        pub trait __0_ArrayList<E, Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Type,
            A1_: ::jvm::__bind::Widens<i32>,
        > __0_ArrayList<E, (), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = ArrayList<E>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(
                    #[link_name = "jvm:try:new:java/util/ArrayList:(I)V"] (i32 value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Type,
            A1_: Arg<Collection<Exactly<E>>>,
        > __0_ArrayList<E, (), (::jvm::__bind::Id<1>,)> for A1_ {
            type Output = ArrayList<E>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let collection = __0;
                call!(
                    #[link_name = "jvm:try:new:java/util/ArrayList:(Ljava/util/Collection;)V"]
                    [arg collection] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct Collection<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            Collection[E], "java/util/Collection" = 9679260540409838783, super::lang::Iterable <
            E >, 2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(Collection[E], of_iterable, E);
        impl<E: Nullable, View> Collection<E, View> {
            pub fn add(&self, object: impl Arg<E::Present>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:add:(Ljava/lang/Object;)Z"] [this
                    self, arg object] -> bool
                )
            }
            pub fn add_object(&self, object: impl Arg<E::Present>) -> Result<bool> {
                Self::add(self, object)
            }
            pub fn add_all(&self, collection: impl Arg<Collection<E::Present>>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:addAll:(Ljava/util/Collection;)Z"]
                    [this self, arg collection] -> bool
                )
            }
            pub fn add_all_collection(
                &self,
                collection: impl Arg<Collection<E::Present>>,
            ) -> Result<bool> {
                Self::add_all(self, collection)
            }
            pub fn clear(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Collection:clear:()V"] (this self)
                    -> void
                )
            }
            pub fn contains(&self, object: impl Arg<Object>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:contains:(Ljava/lang/Object;)Z"]
                    [this self, arg object] -> bool
                )
            }
            pub fn contains_object(&self, object: impl Arg<Object>) -> Result<bool> {
                Self::contains(self, object)
            }
            pub fn contains_all(
                &self,
                collection: impl Arg<Collection<Object>>,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:containsAll:(Ljava/util/Collection;)Z"]
                    [this self, arg collection] -> bool
                )
            }
            pub fn contains_all_collection(
                &self,
                collection: impl Arg<Collection<Object>>,
            ) -> Result<bool> {
                Self::contains_all(self, collection)
            }
            pub fn is_empty(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Collection:isEmpty:()Z"] (this
                    self) -> bool
                )
            }
            pub fn parallel_stream(&self) -> Result<stream::Stream<E>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:parallelStream:()Ljava/util/stream/Stream;"]
                    (this self) -> object
                )
            }
            pub fn remove(&self, object: impl Arg<Object>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:remove:(Ljava/lang/Object;)Z"] [this
                    self, arg object] -> bool
                )
            }
            pub fn remove_object(&self, object: impl Arg<Object>) -> Result<bool> {
                Self::remove(self, object)
            }
            pub fn remove_all(&self, collection: impl Arg<Collection<Object>>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:removeAll:(Ljava/util/Collection;)Z"]
                    [this self, arg collection] -> bool
                )
            }
            pub fn remove_all_collection(
                &self,
                collection: impl Arg<Collection<Object>>,
            ) -> Result<bool> {
                Self::remove_all(self, collection)
            }
            pub fn remove_if<Form>(
                &self,
                predicate: impl Lambda<function::Predicate<E>, Form, function::Predicate<Object>>,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:removeIf:(Ljava/util/function/Predicate;)Z"]
                    [this self, lambda predicate] -> bool
                )
            }
            pub fn remove_if_predicate<Form>(
                &self,
                predicate: impl Lambda<function::Predicate<E>, Form, function::Predicate<Object>>,
            ) -> Result<bool> {
                Self::remove_if::<Form>(self, predicate)
            }
            pub fn retain_all(&self, collection: impl Arg<Collection<Object>>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:retainAll:(Ljava/util/Collection;)Z"]
                    [this self, arg collection] -> bool
                )
            }
            pub fn retain_all_collection(
                &self,
                collection: impl Arg<Collection<Object>>,
            ) -> Result<bool> {
                Self::retain_all(self, collection)
            }
            pub fn size(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Collection:size:()I"] (this self)
                    -> i32
                )
            }
            pub fn stream(&self) -> Result<stream::Stream<E>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:stream:()Ljava/util/stream/Stream;"]
                    (this self) -> object
                )
            }
            pub fn to_array(&self) -> Result<Array<Object>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:toArray:()[Ljava/lang/Object;"] (this
                    self) -> object
                )
            }
            pub fn to_array_object_array<T: Type>(
                &self,
                values: impl Arg<Array<T>>,
            ) -> Result<Array<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:toArray:([Ljava/lang/Object;)[Ljava/lang/Object;"]
                    [this self, arg values] -> object
                )
            }
            pub fn to_array_with<T: Type>(
                &self,
                values: impl Arg<Array<T>>,
            ) -> Result<Array<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:toArray:([Ljava/lang/Object;)[Ljava/lang/Object;"]
                    [this self, arg values] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct Comparator<T = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (T, View)>,
        }
        class!(Comparator[T], "java/util/Comparator" = 16292330873574178055, Object);
        impl<T: Nullable> ::jvm::__bind::Functional for Comparator<T> {
            type Params = (Reference<T>, Reference<T>);
            type Output = ByValue<i32>;
            #[inline]
            fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/util/Comparator:()V:compare(Ljava/lang/Object;Ljava/lang/Object;)I"]
                    (word cell) -> object
                )
            }
        }
        impl<T: Type> Comparator<T> {
            #[inline]
            pub fn comparing_double<T2: Type, Form>(
                to_double_function: impl Lambda<
                    function::ToDoubleFunction<T2>,
                    Form,
                    function::ToDoubleFunction<Object>,
                >,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:comparingDouble:(Ljava/util/function/ToDoubleFunction;)Ljava/util/Comparator;"]
                    [lambda to_double_function] -> object
                )
            }
            #[inline]
            pub fn comparing_double_to_double_function<T2: Type, Form>(
                to_double_function: impl Lambda<
                    function::ToDoubleFunction<T2>,
                    Form,
                    function::ToDoubleFunction<Object>,
                >,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                Self::comparing_double::<T2, Form>(to_double_function)
            }
            #[inline]
            pub fn comparing_int<T2: Type, Form>(
                to_int_function: impl Lambda<
                    function::ToIntFunction<T2>,
                    Form,
                    function::ToIntFunction<Object>,
                >,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:comparingInt:(Ljava/util/function/ToIntFunction;)Ljava/util/Comparator;"]
                    [lambda to_int_function] -> object
                )
            }
            #[inline]
            pub fn comparing_int_to_int_function<T2: Type, Form>(
                to_int_function: impl Lambda<
                    function::ToIntFunction<T2>,
                    Form,
                    function::ToIntFunction<Object>,
                >,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                Self::comparing_int::<T2, Form>(to_int_function)
            }
            #[inline]
            pub fn comparing_long<T2: Type, Form>(
                to_long_function: impl Lambda<
                    function::ToLongFunction<T2>,
                    Form,
                    function::ToLongFunction<Object>,
                >,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:comparingLong:(Ljava/util/function/ToLongFunction;)Ljava/util/Comparator;"]
                    [lambda to_long_function] -> object
                )
            }
            #[inline]
            pub fn comparing_long_to_long_function<T2: Type, Form>(
                to_long_function: impl Lambda<
                    function::ToLongFunction<T2>,
                    Form,
                    function::ToLongFunction<Object>,
                >,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                Self::comparing_long::<T2, Form>(to_long_function)
            }
            #[inline]
            pub fn natural_order<T2: Type>() -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:naturalOrder:()Ljava/util/Comparator;"]
                    () -> object
                )
            }
            #[inline]
            pub fn nulls_first<T2: Type, Form>(
                comparator: impl Lambda<Comparator<T2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:nullsFirst:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda comparator] -> object
                )
            }
            #[inline]
            pub fn nulls_first_comparator<T2: Type, Form>(
                comparator: impl Lambda<Comparator<T2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                Self::nulls_first::<T2, Form>(comparator)
            }
            #[inline]
            pub fn nulls_last<T2: Type, Form>(
                comparator: impl Lambda<Comparator<T2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:nullsLast:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda comparator] -> object
                )
            }
            #[inline]
            pub fn nulls_last_comparator<T2: Type, Form>(
                comparator: impl Lambda<Comparator<T2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                Self::nulls_last::<T2, Form>(comparator)
            }
            #[inline]
            pub fn reverse_order<T2: Type>() -> Result<Comparator<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:reverseOrder:()Ljava/util/Comparator;"]
                    () -> object
                )
            }
            #[inline]
            pub fn implement(methods: impl ComparatorTrait<T>) -> Result<Self> {
                let methods = move |upcall| <_ as ComparatorTrait<
                    T,
                >>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/util/Comparator:()V:compare(Ljava/lang/Object;Ljava/lang/Object;)I,reversed()Ljava/util/Comparator;,thenComparing(Ljava/util/Comparator;)Ljava/util/Comparator;,thenComparing(Ljava/util/function/Function;)Ljava/util/Comparator;,thenComparing(Ljava/util/function/Function;Ljava/util/Comparator;)Ljava/util/Comparator;,thenComparingDouble(Ljava/util/function/ToDoubleFunction;)Ljava/util/Comparator;,thenComparingInt(Ljava/util/function/ToIntFunction;)Ljava/util/Comparator;,thenComparingLong(Ljava/util/function/ToLongFunction;)Ljava/util/Comparator;"]
                    [methods methods] -> object
                )
            }
            /// An instance that runs `method`, on any number of threads at once.
            pub fn from_fn<Output: ::jvm::Reply<ByValue<i32>>>(
                method: impl Fn(T, T) -> Output + Send + Sync + 'static,
            ) -> Result<Self> {
                ::jvm::__bind::from_fn(move |upcall| Output::reply(
                    method(upcall.object(0, 2), upcall.object(1, 2)),
                ))
            }
        }
        impl Comparator<Object> {
            #[inline]
            pub fn comparing_function<T2: Type, U: Type, Form>(
                function: impl Lambda<
                    function::Function<T2, U>,
                    Form,
                    function::Function<Object, Exactly<U>>,
                >,
            ) -> Result<Comparator<T2>> {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:comparing:(Ljava/util/function/Function;)Ljava/util/Comparator;"]
                    [lambda function] -> object
                )
            }
            #[inline]
            pub fn comparing_function_comparator<T2: Type, U: Type, Form, Form_>(
                function: impl Lambda<
                    function::Function<T2, U>,
                    Form,
                    function::Function<Object, Exactly<U>>,
                >,
                comparator: impl Lambda<Comparator<U>, Form_, Comparator<Object>>,
            ) -> Result<Comparator<T2>> {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:comparing:(Ljava/util/function/Function;Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda function, lambda comparator] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `comparing(java.util.function.Function)` is `comparing_function`
            /// - `comparing(java.util.function.Function, java.util.Comparator)` is `comparing_function_comparator`
            #[inline]
            pub fn comparing<A1_, Pick>(
                arguments: A1_,
            ) -> Result<<A1_ as __1_Comparator<(), Pick>>::Output>
            where
                A1_: __1_Comparator<(), Pick>,
            {
                <A1_ as __1_Comparator<(), Pick>>::call(arguments)
            }
        }
        impl<T: Nullable, View> Comparator<T, View> {
            pub fn compare(
                &self,
                object: impl Arg<T::Present>,
                object2: impl Arg<T::Present>,
            ) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:compare:(Ljava/lang/Object;Ljava/lang/Object;)I"]
                    [this self, arg object, arg object2] -> i32
                )
            }
            pub fn compare_object_object(
                &self,
                object: impl Arg<T::Present>,
                object2: impl Arg<T::Present>,
            ) -> Result<i32> {
                Self::compare(self, object, object2)
            }
            pub fn reversed(&self) -> Result<Comparator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:reversed:()Ljava/util/Comparator;"]
                    (this self) -> object
                )
            }
            pub fn then_comparing_comparator<Form>(
                &self,
                comparator: impl Lambda<Comparator<T>, Form, Comparator<Object>>,
            ) -> Result<Comparator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparing:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [this self, lambda comparator] -> object
                )
            }
            pub fn then_comparing_function<U: Type, Form>(
                &self,
                function: impl Lambda<
                    function::Function<T, U>,
                    Form,
                    function::Function<Object, Exactly<U>>,
                >,
            ) -> Result<Comparator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparing:(Ljava/util/function/Function;)Ljava/util/Comparator;"]
                    [this self, lambda function] -> object
                )
            }
            pub fn then_comparing_function_comparator<U: Type, Form, Form_>(
                &self,
                function: impl Lambda<
                    function::Function<T, U>,
                    Form,
                    function::Function<Object, Exactly<U>>,
                >,
                comparator: impl Lambda<Comparator<U>, Form_, Comparator<Object>>,
            ) -> Result<Comparator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparing:(Ljava/util/function/Function;Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [this self, lambda function, lambda comparator] -> object
                )
            }
            pub fn then_comparing_double<Form>(
                &self,
                to_double_function: impl Lambda<
                    function::ToDoubleFunction<T>,
                    Form,
                    function::ToDoubleFunction<Object>,
                >,
            ) -> Result<Comparator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparingDouble:(Ljava/util/function/ToDoubleFunction;)Ljava/util/Comparator;"]
                    [this self, lambda to_double_function] -> object
                )
            }
            pub fn then_comparing_double_to_double_function<Form>(
                &self,
                to_double_function: impl Lambda<
                    function::ToDoubleFunction<T>,
                    Form,
                    function::ToDoubleFunction<Object>,
                >,
            ) -> Result<Comparator<T>> {
                Self::then_comparing_double::<Form>(self, to_double_function)
            }
            pub fn then_comparing_int<Form>(
                &self,
                to_int_function: impl Lambda<
                    function::ToIntFunction<T>,
                    Form,
                    function::ToIntFunction<Object>,
                >,
            ) -> Result<Comparator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparingInt:(Ljava/util/function/ToIntFunction;)Ljava/util/Comparator;"]
                    [this self, lambda to_int_function] -> object
                )
            }
            pub fn then_comparing_int_to_int_function<Form>(
                &self,
                to_int_function: impl Lambda<
                    function::ToIntFunction<T>,
                    Form,
                    function::ToIntFunction<Object>,
                >,
            ) -> Result<Comparator<T>> {
                Self::then_comparing_int::<Form>(self, to_int_function)
            }
            pub fn then_comparing_long<Form>(
                &self,
                to_long_function: impl Lambda<
                    function::ToLongFunction<T>,
                    Form,
                    function::ToLongFunction<Object>,
                >,
            ) -> Result<Comparator<T>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparingLong:(Ljava/util/function/ToLongFunction;)Ljava/util/Comparator;"]
                    [this self, lambda to_long_function] -> object
                )
            }
            pub fn then_comparing_long_to_long_function<Form>(
                &self,
                to_long_function: impl Lambda<
                    function::ToLongFunction<T>,
                    Form,
                    function::ToLongFunction<Object>,
                >,
            ) -> Result<Comparator<T>> {
                Self::then_comparing_long::<Form>(self, to_long_function)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `thenComparing(java.util.Comparator)` is `then_comparing_comparator`
            /// - `thenComparing(java.util.function.Function)` is `then_comparing_function`
            /// - `thenComparing(java.util.function.Function, java.util.Comparator)` is `then_comparing_function_comparator`
            #[inline]
            pub fn then_comparing<A1_, Pick>(&self, arguments: A1_) -> Result<Comparator<T>>
            where
                A1_: __0_Comparator<T, (), Pick, Output = Comparator<T>>,
            {
                <A1_ as __0_Comparator<T, (), Pick>>::call(&self.object, arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Comparator::then_comparing` takes `{Self}`",
            label = "no overload fits",
            note = "`thenComparing(java.util.Comparator)` is `then_comparing_comparator`",
            note = "`thenComparing(java.util.function.Function)` is `then_comparing_function`",
            note = "`thenComparing(java.util.function.Function, java.util.Comparator)` is `then_comparing_function_comparator`"
        )]
        pub trait __0_Comparator<T, Group, Pick> {
            type Output;
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            T: Nullable,
            Form,
            A1_: Lambda<Comparator<T>, Form, Comparator<Object>>,
        > __0_Comparator<T, (), (::jvm::__bind::Id<0>, Form)> for A1_ {
            type Output = Comparator<T>;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let comparator = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparing:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [object __object, lambda comparator] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            T: Nullable,
            U: Type,
            Form,
            A1_: Lambda<function::Function<T, U>, Form, function::Function<Object, Exactly<U>>>,
        > __0_Comparator<T, (), (::jvm::__bind::Id<1>, U, Form)> for A1_ {
            type Output = Comparator<T>;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let function = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparing:(Ljava/util/function/Function;)Ljava/util/Comparator;"]
                    [object __object, lambda function] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            T: Nullable,
            U: Type,
            Form,
            Form_,
            A1_: Lambda<function::Function<T, U>, Form, function::Function<Object, Exactly<U>>>,
            A2_: Lambda<Comparator<U>, Form_, Comparator<Object>>,
        > __0_Comparator<T, (), (::jvm::__bind::Id<2>, U, Form, Form_)> for (A1_, A2_) {
            type Output = Comparator<T>;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (function, comparator) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Comparator:thenComparing:(Ljava/util/function/Function;Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [object __object, lambda function, lambda comparator] -> object
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Comparator::comparing` takes `{Self}`",
            label = "no overload fits",
            note = "`comparing(java.util.function.Function)` is `comparing_function`",
            note = "`comparing(java.util.function.Function, java.util.Comparator)` is `comparing_function_comparator`"
        )]
        pub trait __1_Comparator<Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            T2: Type,
            U: Type,
            Form,
            A1_: Lambda<function::Function<T2, U>, Form, function::Function<Object, Exactly<U>>>,
        > __1_Comparator<(), (::jvm::__bind::Id<0>, T2, U, Form)> for A1_ {
            type Output = Comparator<T2>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let function = __0;
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:comparing:(Ljava/util/function/Function;)Ljava/util/Comparator;"]
                    [lambda function] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            T2: Type,
            U: Type,
            Form,
            Form_,
            A1_: Lambda<function::Function<T2, U>, Form, function::Function<Object, Exactly<U>>>,
            A2_: Lambda<Comparator<U>, Form_, Comparator<Object>>,
        > __1_Comparator<(), (::jvm::__bind::Id<1>, T2, U, Form, Form_)> for (A1_, A2_) {
            type Output = Comparator<T2>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (function, comparator) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Comparator:comparing:(Ljava/util/function/Function;Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda function, lambda comparator] -> object
                )
            }
        }
        /// Implements `Comparator` in Rust. Its function `implement` makes the Java object.
        pub trait ComparatorTrait<T: Type = Object>: Send + Sync + 'static {
            fn compare(&self, object: Option<T>, object2: Option<T>) -> Result<i32>
            where
                Self: Sized;
            fn reversed(&self, this: &Comparator<T>) -> Result<Option<Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Comparator:reversed:()Ljava/util/Comparator;"]
                    (this this) -> object
                )
            }
            fn then_comparing_comparator(
                &self,
                this: &Comparator<T>,
                comparator: Option<Comparator<T>>,
            ) -> Result<Option<Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Comparator:thenComparing:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [this this, value comparator] -> object
                )
            }
            fn then_comparing_function(
                &self,
                this: &Comparator<T>,
                function: Option<function::Function<T, super::lang::Comparable<Object>>>,
            ) -> Result<Option<Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Comparator:thenComparing:(Ljava/util/function/Function;)Ljava/util/Comparator;"]
                    [this this, value function] -> object
                )
            }
            fn then_comparing_function_comparator(
                &self,
                this: &Comparator<T>,
                function: Option<function::Function<T, Object>>,
                comparator: Option<Comparator<Object>>,
            ) -> Result<Option<Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Comparator:thenComparing:(Ljava/util/function/Function;Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [this this, value function, value comparator] -> object
                )
            }
            fn then_comparing_double(
                &self,
                this: &Comparator<T>,
                to_double_function: Option<function::ToDoubleFunction<T>>,
            ) -> Result<Option<Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Comparator:thenComparingDouble:(Ljava/util/function/ToDoubleFunction;)Ljava/util/Comparator;"]
                    [this this, value to_double_function] -> object
                )
            }
            fn then_comparing_int(
                &self,
                this: &Comparator<T>,
                to_int_function: Option<function::ToIntFunction<T>>,
            ) -> Result<Option<Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Comparator:thenComparingInt:(Ljava/util/function/ToIntFunction;)Ljava/util/Comparator;"]
                    [this this, value to_int_function] -> object
                )
            }
            fn then_comparing_long(
                &self,
                this: &Comparator<T>,
                to_long_function: Option<function::ToLongFunction<T>>,
            ) -> Result<Option<Comparator<T>>> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Comparator:thenComparingLong:(Ljava/util/function/ToLongFunction;)Ljava/util/Comparator;"]
                    [this this, value to_long_function] -> object
                )
            }
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => {
                        Upcall::give_value(
                            Self::compare(self, upcall.object(0, 2), upcall.object(1, 2)),
                        )
                    }
                    1 => Upcall::give_object(Self::reversed(self, &upcall.this())),
                    2 => {
                        Upcall::give_object(
                            Self::then_comparing_comparator(
                                self,
                                &upcall.this(),
                                upcall.object(0, 1),
                            ),
                        )
                    }
                    3 => {
                        Upcall::give_object(
                            Self::then_comparing_function(
                                self,
                                &upcall.this(),
                                upcall.object(0, 1),
                            ),
                        )
                    }
                    4 => {
                        Upcall::give_object(
                            Self::then_comparing_function_comparator(
                                self,
                                &upcall.this(),
                                upcall.object(0, 2),
                                upcall.object(1, 2),
                            ),
                        )
                    }
                    5 => {
                        Upcall::give_object(
                            Self::then_comparing_double(
                                self,
                                &upcall.this(),
                                upcall.object(0, 1),
                            ),
                        )
                    }
                    6 => {
                        Upcall::give_object(
                            Self::then_comparing_int(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    7 => {
                        Upcall::give_object(
                            Self::then_comparing_long(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }
        impl<T: Type> ComparatorTrait<T> for ::jvm::__bind::Inherited {}

        #[repr(transparent)]
        pub struct HashMap<K = Object, V = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (K, V, View)>,
        }
        class!(
            HashMap[K, V], "java/util/HashMap" = 9760004515026637135, AbstractMap < K, V >,
            12983710151151345052[], 12727000887926933352[], 8023445652691907521[K, V],
            17694507697748874015[K, V]
        );
        ::jvm::__bind::iterable!(HashMap[K, V], of_map, K, V);
        impl<K: Type, V: Type> HashMap<K, V> {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/util/HashMap:()V"] () -> object)
            }
            #[inline]
            pub fn new_int(value: i32) -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/util/HashMap:(I)V"] (i32 value) -> object)
            }
            #[inline]
            pub fn new_int_float(value: i32, value2: f32) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/HashMap:(IF)V"] (i32 value, f32 value2)
                    -> object
                )
            }
            #[inline]
            pub fn new_map(map: impl Arg<Map<Exactly<K>, Exactly<V>>>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/HashMap:(Ljava/util/Map;)V"] [arg map]
                    -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(int)` is `new_int`
            /// - `new(int, float)` is `new_int_float`
            /// - `new(java.util.Map)` is `new_map`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<HashMap<K, V>>
            where
                A1_: __0_HashMap<K, V, (), Pick, Output = HashMap<K, V>>,
            {
                <A1_ as __0_HashMap<K, V, (), Pick>>::call(arguments)
            }
        }
        impl<K: Nullable, V: Nullable, View> HashMap<K, V, View> {
            pub fn clone_(&self) -> Result<Object> {
                call!(
                    #[link_name = "jvm:try:virtual:java/util/HashMap:clone:()Ljava/lang/Object;"]
                    (this self) -> object
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `HashMap::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(int)` is `new_int`",
            note = "`new(int, float)` is `new_int_float`",
            note = "`new(java.util.Map)` is `new_map`"
        )]
        pub trait __0_HashMap<K, V, Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Type,
            V: Type,
            A1_: ::jvm::__bind::Widens<i32>,
        > __0_HashMap<K, V, (), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = HashMap<K, V>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(#[link_name = "jvm:try:new:java/util/HashMap:(I)V"] (i32 value) -> object)
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Type,
            V: Type,
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: ::jvm::__bind::Widens<f32>,
        > __0_HashMap<K, V, (), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = HashMap<K, V>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __1: f32 = ::jvm::__bind::Widens::widen(__1);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name = "jvm:try:new:java/util/HashMap:(IF)V"] (i32 value, f32 value2)
                    -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Type,
            V: Type,
            A1_: Arg<Map<Exactly<K>, Exactly<V>>>,
        > __0_HashMap<K, V, (), (::jvm::__bind::Id<2>,)> for A1_ {
            type Output = HashMap<K, V>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let map = __0;
                call!(
                    #[link_name = "jvm:try:new:java/util/HashMap:(Ljava/util/Map;)V"] [arg map]
                    -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct HashSet<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            HashSet[E], "java/util/HashSet" = 7476444210588692949, AbstractSet < E >,
            12983710151151345052[], 12727000887926933352[], 15300152142309767347[E],
            14006915022496325509[E], 2228676803373623521[E], 9679260540409838783[E],
            2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(HashSet[E], of_iterable, E);
        impl<E: Type> HashSet<E> {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/util/HashSet:()V"] () -> object)
            }
            #[inline]
            pub fn new_int(value: i32) -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/util/HashSet:(I)V"] (i32 value) -> object)
            }
            #[inline]
            pub fn new_int_float(value: i32, value2: f32) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/HashSet:(IF)V"] (i32 value, f32 value2)
                    -> object
                )
            }
            #[inline]
            pub fn new_collection(collection: impl Arg<Collection<Exactly<E>>>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/HashSet:(Ljava/util/Collection;)V"] [arg
                    collection] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(int)` is `new_int`
            /// - `new(int, float)` is `new_int_float`
            /// - `new(java.util.Collection)` is `new_collection`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<HashSet<E>>
            where
                A1_: __0_HashSet<E, (), Pick, Output = HashSet<E>>,
            {
                <A1_ as __0_HashSet<E, (), Pick>>::call(arguments)
            }
        }
        impl<E: Nullable, View> HashSet<E, View> {
            pub fn clone_(&self) -> Result<Object> {
                call!(
                    #[link_name = "jvm:try:virtual:java/util/HashSet:clone:()Ljava/lang/Object;"]
                    (this self) -> object
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `HashSet::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(int)` is `new_int`",
            note = "`new(int, float)` is `new_int_float`",
            note = "`new(java.util.Collection)` is `new_collection`"
        )]
        pub trait __0_HashSet<E, Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Type,
            A1_: ::jvm::__bind::Widens<i32>,
        > __0_HashSet<E, (), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = HashSet<E>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(#[link_name = "jvm:try:new:java/util/HashSet:(I)V"] (i32 value) -> object)
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Type,
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: ::jvm::__bind::Widens<f32>,
        > __0_HashSet<E, (), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = HashSet<E>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __1: f32 = ::jvm::__bind::Widens::widen(__1);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name = "jvm:try:new:java/util/HashSet:(IF)V"] (i32 value, f32 value2)
                    -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Type,
            A1_: Arg<Collection<Exactly<E>>>,
        > __0_HashSet<E, (), (::jvm::__bind::Id<2>,)> for A1_ {
            type Output = HashSet<E>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let collection = __0;
                call!(
                    #[link_name = "jvm:try:new:java/util/HashSet:(Ljava/util/Collection;)V"] [arg
                    collection] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct Iterator<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(Iterator[E], "java/util/Iterator" = 6307623808442574757, Object);
        ::jvm::__bind::iterable!(Iterator[E], of_iterator, E);
        impl<E: Nullable, View> Iterator<E, View> {
            /// The content, as a Rust iterator.
            pub fn iter(&self) -> ::jvm::Elements<E> {
                ::jvm::Elements::of_iterator(&self.object)
            }
        }
        impl<E: Type> Iterator<E> {
            #[inline]
            pub fn implement(methods: impl IteratorTrait<E>) -> Result<Self> {
                let methods = move |upcall| <_ as IteratorTrait<
                    E,
                >>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/util/Iterator:()V:forEachRemaining(Ljava/util/function/Consumer;)V,hasNext()Z,next()Ljava/lang/Object;,remove()V"]
                    [methods methods] -> object
                )
            }
        }
        impl<E: Nullable, View> Iterator<E, View> {
            pub fn for_each_remaining<Form>(
                &self,
                consumer: impl Lambda<function::Consumer<E>, Form, function::Consumer<Object>>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Iterator:forEachRemaining:(Ljava/util/function/Consumer;)V"]
                    [this self, lambda consumer] -> void
                )
            }
            pub fn for_each_remaining_consumer<Form>(
                &self,
                consumer: impl Lambda<function::Consumer<E>, Form, function::Consumer<Object>>,
            ) -> Result<()> {
                Self::for_each_remaining::<Form>(self, consumer)
            }
            pub fn has_next(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Iterator:hasNext:()Z"] (this self)
                    -> bool
                )
            }
            pub fn next(&self) -> Result<Option<E::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Iterator:next:()Ljava/lang/Object;"] (this self)
                    -> object
                )
            }
            pub fn remove(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Iterator:remove:()V"] (this self)
                    -> void
                )
            }
        }
        /// Implements `Iterator` in Rust. Its function `implement` makes the Java object.
        pub trait IteratorTrait<E: Type = Object>: Send + Sync + 'static {
            fn for_each_remaining(
                &self,
                this: &Iterator<E>,
                consumer: Option<function::Consumer<E>>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:special:java/util/Iterator:forEachRemaining:(Ljava/util/function/Consumer;)V"]
                    [this this, value consumer] -> void
                )
            }
            fn has_next(&self) -> Result<bool>
            where
                Self: Sized;
            fn next(&self) -> Result<Option<E>>
            where
                Self: Sized;
            fn remove(&self, this: &Iterator<E>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:special:java/util/Iterator:remove:()V"] (this this) ->
                    void
                )
            }
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => {
                        Upcall::give_value(
                            Self::for_each_remaining(self, &upcall.this(), upcall.object(0, 1)),
                        )
                    }
                    1 => Upcall::give_value(Self::has_next(self)),
                    2 => Upcall::give_object(Self::next(self)),
                    3 => Upcall::give_value(Self::remove(self, &upcall.this())),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }
        impl<E: Type> IteratorTrait<E> for ::jvm::__bind::Inherited {}

        #[repr(transparent)]
        pub struct LinkedHashMap<K = Object, V = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (K, V, View)>,
        }
        class!(
            LinkedHashMap[K, V], "java/util/LinkedHashMap" = 7116225804305867168, HashMap < K, V
            >, 9760004515026637135[K, V], 12983710151151345052[], 12727000887926933352[],
            8023445652691907521[K, V], 17694507697748874015[K, V]
        );
        ::jvm::__bind::iterable!(LinkedHashMap[K, V], of_map, K, V);
        impl<K: Type, V: Type> LinkedHashMap<K, V> {
            #[inline]
            pub fn new() -> Result<Self> {
                call!(#[link_name = "jvm:try:new:java/util/LinkedHashMap:()V"] () -> object)
            }
            #[inline]
            pub fn new_int(value: i32) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(I)V"] (i32 value) ->
                    object
                )
            }
            #[inline]
            pub fn new_int_float(value: i32, value2: f32) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(IF)V"] (i32 value, f32
                    value2) -> object
                )
            }
            #[inline]
            pub fn new_int_float_boolean(value: i32, value2: f32, value3: bool) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(IFZ)V"] (i32 value, f32
                    value2, bool value3) -> object
                )
            }
            #[inline]
            pub fn new_map(map: impl Arg<Map<Exactly<K>, Exactly<V>>>) -> Result<Self> {
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(Ljava/util/Map;)V"] [arg
                    map] -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `new(int)` is `new_int`
            /// - `new(int, float)` is `new_int_float`
            /// - `new(int, float, boolean)` is `new_int_float_boolean`
            /// - `new(java.util.Map)` is `new_map`
            #[inline]
            pub fn new_with<A1_, Pick>(arguments: A1_) -> Result<LinkedHashMap<K, V>>
            where
                A1_: __0_LinkedHashMap<K, V, (), Pick, Output = LinkedHashMap<K, V>>,
            {
                <A1_ as __0_LinkedHashMap<K, V, (), Pick>>::call(arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `LinkedHashMap::new_with` takes `{Self}`",
            label = "no overload fits",
            note = "`new(int)` is `new_int`",
            note = "`new(int, float)` is `new_int_float`",
            note = "`new(int, float, boolean)` is `new_int_float_boolean`",
            note = "`new(java.util.Map)` is `new_map`"
        )]
        pub trait __0_LinkedHashMap<K, V, Group, Pick> {
            type Output;
            fn call(__arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Type,
            V: Type,
            A1_: ::jvm::__bind::Widens<i32>,
        > __0_LinkedHashMap<K, V, (), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = LinkedHashMap<K, V>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(I)V"] (i32 value) ->
                    object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Type,
            V: Type,
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: ::jvm::__bind::Widens<f32>,
        > __0_LinkedHashMap<K, V, (), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = LinkedHashMap<K, V>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __1: f32 = ::jvm::__bind::Widens::widen(__1);
                let (value, value2) = (__0, __1);
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(IF)V"] (i32 value, f32
                    value2) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Type,
            V: Type,
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: ::jvm::__bind::Widens<f32>,
        > __0_LinkedHashMap<K, V, (), (::jvm::__bind::Id<2>,)> for (A1_, A2_, bool) {
            type Output = LinkedHashMap<K, V>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let (__0, __1, __2) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let __1: f32 = ::jvm::__bind::Widens::widen(__1);
                let (value, value2, value3) = (__0, __1, __2);
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(IFZ)V"] (i32 value, f32
                    value2, bool value3) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Type,
            V: Type,
            A1_: Arg<Map<Exactly<K>, Exactly<V>>>,
        > __0_LinkedHashMap<K, V, (), (::jvm::__bind::Id<3>,)> for A1_ {
            type Output = LinkedHashMap<K, V>;
            #[inline]
            fn call(__arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let map = __0;
                call!(
                    #[link_name = "jvm:try:new:java/util/LinkedHashMap:(Ljava/util/Map;)V"] [arg
                    map] -> object
                )
            }
        }

        #[repr(transparent)]
        pub struct List<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            List[E], "java/util/List" = 11263400116541124487, Collection < E >,
            9679260540409838783[E], 2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(List[E], of_iterable, E);
        impl<E: Nullable, View> List<E, View> {
            pub fn add_int_object(
                &self,
                value: i32,
                object: impl Arg<E::Present>,
            ) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/List:add:(ILjava/lang/Object;)V"]
                    [this self, i32 value, arg object] -> void
                )
            }
            pub fn add_all_int_collection(
                &self,
                value: i32,
                collection: impl Arg<Collection<E::Present>>,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:addAll:(ILjava/util/Collection;)Z"] [this
                    self, i32 value, arg collection] -> bool
                )
            }
            pub fn get(&self, value: i32) -> Result<Option<E::Present>> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/List:get:(I)Ljava/lang/Object;"]
                    (this self, i32 value) -> object
                )
            }
            pub fn get_int(&self, value: i32) -> Result<Option<E::Present>> {
                Self::get(self, value)
            }
            pub fn index_of(&self, object: impl Arg<Object>) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:indexOf:(Ljava/lang/Object;)I"] [this self,
                    arg object] -> i32
                )
            }
            pub fn index_of_object(&self, object: impl Arg<Object>) -> Result<i32> {
                Self::index_of(self, object)
            }
            pub fn last_index_of(&self, object: impl Arg<Object>) -> Result<i32> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:lastIndexOf:(Ljava/lang/Object;)I"] [this
                    self, arg object] -> i32
                )
            }
            pub fn last_index_of_object(&self, object: impl Arg<Object>) -> Result<i32> {
                Self::last_index_of(self, object)
            }
            pub fn list_iterator(&self) -> Result<ListIterator<E>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:listIterator:()Ljava/util/ListIterator;"]
                    (this self) -> object
                )
            }
            pub fn list_iterator_int(&self, value: i32) -> Result<ListIterator<E>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:listIterator:(I)Ljava/util/ListIterator;"]
                    (this self, i32 value) -> object
                )
            }
            pub fn remove_int(&self, value: i32) -> Result<Option<E::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:remove:(I)Ljava/lang/Object;"] (this self,
                    i32 value) -> object
                )
            }
            pub fn replace_all<Form>(
                &self,
                unary_operator: impl Lambda<
                    function::UnaryOperator<E>,
                    Form,
                    function::UnaryOperator<E::Present>,
                >,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:replaceAll:(Ljava/util/function/UnaryOperator;)V"]
                    [this self, lambda unary_operator] -> void
                )
            }
            pub fn replace_all_unary_operator<Form>(
                &self,
                unary_operator: impl Lambda<
                    function::UnaryOperator<E>,
                    Form,
                    function::UnaryOperator<E::Present>,
                >,
            ) -> Result<()> {
                Self::replace_all::<Form>(self, unary_operator)
            }
            pub fn set(
                &self,
                value: i32,
                object: impl Arg<E::Present>,
            ) -> Result<Option<E::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:set:(ILjava/lang/Object;)Ljava/lang/Object;"]
                    [this self, i32 value, arg object] -> object
                )
            }
            pub fn set_int_object(
                &self,
                value: i32,
                object: impl Arg<E::Present>,
            ) -> Result<Option<E::Present>> {
                Self::set(self, value, object)
            }
            pub fn sort<Form>(
                &self,
                comparator: impl Lambda<Comparator<E>, Form, Comparator<Object>>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:sort:(Ljava/util/Comparator;)V"] [this
                    self, lambda comparator] -> void
                )
            }
            pub fn sort_comparator<Form>(
                &self,
                comparator: impl Lambda<Comparator<E>, Form, Comparator<Object>>,
            ) -> Result<()> {
                Self::sort::<Form>(self, comparator)
            }
            pub fn sub_list(&self, value: i32, value2: i32) -> Result<List<E>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:subList:(II)Ljava/util/List;"] (this self,
                    i32 value, i32 value2) -> object
                )
            }
            pub fn sub_list_int_int(&self, value: i32, value2: i32) -> Result<List<E>> {
                Self::sub_list(self, value, value2)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `add(int, java.lang.Object)` is `add_int_object`
            /// - `add(java.lang.Object)` is `add_object`
            #[inline]
            pub fn add<A1_, Pick>(
                &self,
                arguments: A1_,
            ) -> Result<<A1_ as __0_List<E, (), Pick>>::Output>
            where
                A1_: __0_List<E, (), Pick>,
            {
                <A1_ as __0_List<E, (), Pick>>::call(&self.object, arguments)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `addAll(int, java.util.Collection)` is `add_all_int_collection`
            /// - `addAll(java.util.Collection)` is `add_all_collection`
            #[inline]
            pub fn add_all<A1_, Pick>(&self, arguments: A1_) -> Result<bool>
            where
                A1_: __1_List<E, (), Pick, Output = bool>,
            {
                <A1_ as __1_List<E, (), Pick>>::call(&self.object, arguments)
            }
            pub fn list_iterator_with(&self, value: i32) -> Result<ListIterator<E>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:listIterator:(I)Ljava/util/ListIterator;"]
                    (this self, i32 value) -> object
                )
            }
            /// Calls the overload that fits the arguments.
            /// - `remove(int)` is `remove_int`
            /// - `remove(java.lang.Object)` is `remove_object`
            #[inline]
            pub fn remove<A1_, Pick>(
                &self,
                value: A1_,
            ) -> Result<<A1_ as __3_List<E, (), Pick>>::Output>
            where
                A1_: __3_List<E, (), Pick>,
            {
                <A1_ as __3_List<E, (), Pick>>::call(&self.object, value)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `List::add` takes `{Self}`",
            label = "no overload fits",
            note = "`add(int, java.lang.Object)` is `add_int_object`",
            note = "`add(java.lang.Object)` is `add_object`"
        )]
        pub trait __0_List<E, Group, Pick> {
            type Output;
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Nullable,
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: Arg<E::Present>,
        > __0_List<E, (), (::jvm::__bind::Id<0>,)> for (A1_, A2_) {
            type Output = ();
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, object) = (__0, __1);
                call!(
                    #[link_name = "jvm:try:interface:java/util/List:add:(ILjava/lang/Object;)V"]
                    [object __object, i32 value, arg object] -> void
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<E: Nullable, A1_: Arg<E::Present>> __0_List<E, (), (::jvm::__bind::Id<1>,)>
        for A1_ {
            type Output = bool;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let object = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:add:(Ljava/lang/Object;)Z"] [object
                    __object, arg object] -> bool
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `List::add_all` takes `{Self}`",
            label = "no overload fits",
            note = "`addAll(int, java.util.Collection)` is `add_all_int_collection`",
            note = "`addAll(java.util.Collection)` is `add_all_collection`"
        )]
        pub trait __1_List<E, Group, Pick> {
            type Output;
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Nullable,
            A1_: ::jvm::__bind::Widens<i32>,
            A2_: Arg<Collection<E::Present>>,
        > __1_List<E, (), (::jvm::__bind::Id<0>,)> for (A1_, A2_) {
            type Output = bool;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let (value, collection) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:addAll:(ILjava/util/Collection;)Z"] [object
                    __object, i32 value, arg collection] -> bool
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Nullable,
            A1_: Arg<Collection<E::Present>>,
        > __1_List<E, (), (::jvm::__bind::Id<1>,)> for A1_ {
            type Output = bool;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let collection = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:addAll:(Ljava/util/Collection;)Z"]
                    [object __object, arg collection] -> bool
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `List::remove` takes `{Self}`",
            label = "no overload fits",
            note = "`remove(int)` is `remove_int`",
            note = "`remove(java.lang.Object)` is `remove_object`"
        )]
        pub trait __3_List<E, Group, Pick> {
            type Output;
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Nullable,
            A1_: ::jvm::__bind::Widens<i32>,
        > __3_List<E, (), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = Option<E::Present>;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let __0: i32 = ::jvm::__bind::Widens::widen(__0);
                let value = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/List:remove:(I)Ljava/lang/Object;"] (object
                    __object, i32 value) -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            E: Nullable,
            A1_: Arg<Object> + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'B'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'S'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'I'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'C'>>
                + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'N'>>,
        > __3_List<E, (), (::jvm::__bind::Id<1>,)> for A1_ {
            type Output = bool;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let object = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Collection:remove:(Ljava/lang/Object;)Z"]
                    [object __object, arg object] -> bool
                )
            }
        }

        #[repr(transparent)]
        pub struct ListIterator<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            ListIterator[E], "java/util/ListIterator" = 3039685938863110605, Iterator < E >,
            6307623808442574757[E]
        );
        ::jvm::__bind::iterable!(ListIterator[E], of_iterator, E);
        impl<E: Nullable, View> ListIterator<E, View> {
            pub fn add(&self, object: impl Arg<E::Present>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/ListIterator:add:(Ljava/lang/Object;)V"] [this
                    self, arg object] -> void
                )
            }
            pub fn add_object(&self, object: impl Arg<E::Present>) -> Result<()> {
                Self::add(self, object)
            }
            pub fn has_previous(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/ListIterator:hasPrevious:()Z"]
                    (this self) -> bool
                )
            }
            pub fn next_index(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/ListIterator:nextIndex:()I"] (this
                    self) -> i32
                )
            }
            pub fn previous(&self) -> Result<Option<E::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/ListIterator:previous:()Ljava/lang/Object;"]
                    (this self) -> object
                )
            }
            pub fn previous_index(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/ListIterator:previousIndex:()I"]
                    (this self) -> i32
                )
            }
            pub fn set(&self, object: impl Arg<E::Present>) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/ListIterator:set:(Ljava/lang/Object;)V"] [this
                    self, arg object] -> void
                )
            }
            pub fn set_object(&self, object: impl Arg<E::Present>) -> Result<()> {
                Self::set(self, object)
            }
        }

        #[repr(transparent)]
        pub struct Map<K = Object, V = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (K, V, View)>,
        }
        class!(Map[K, V], "java/util/Map" = 17694507697748874015, Object);
        ::jvm::__bind::iterable!(Map[K, V], of_map, K, V);
        impl<K: Nullable, V: Nullable, View> Map<K, V, View> {
            /// The content, as a Rust iterator.
            pub fn iter(&self) -> ::jvm::Entries<K, V> {
                ::jvm::Entries::of_map(&self.object)
            }
        }
        impl<K: Nullable, V: Nullable, View> Map<K, V, View> {
            pub fn clear(&self) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Map:clear:()V"] (this self) ->
                    void
                )
            }
            pub fn compute<Form>(
                &self,
                object: impl Arg<K::Present>,
                bi_function: impl Lambda<
                    function::BiFunction<K, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:compute:(Ljava/lang/Object;Ljava/util/function/BiFunction;)Ljava/lang/Object;"]
                    [this self, arg object, lambda bi_function] -> object
                )
            }
            pub fn compute_object_bi_function<Form>(
                &self,
                object: impl Arg<K::Present>,
                bi_function: impl Lambda<
                    function::BiFunction<K, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                Self::compute::<Form>(self, object, bi_function)
            }
            pub fn compute_if_absent<Form>(
                &self,
                object: impl Arg<K::Present>,
                function: impl Lambda<
                    function::Function<K, V>,
                    Form,
                    function::Function<Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:computeIfAbsent:(Ljava/lang/Object;Ljava/util/function/Function;)Ljava/lang/Object;"]
                    [this self, arg object, lambda function] -> object
                )
            }
            pub fn compute_if_absent_object_function<Form>(
                &self,
                object: impl Arg<K::Present>,
                function: impl Lambda<
                    function::Function<K, V>,
                    Form,
                    function::Function<Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                Self::compute_if_absent::<Form>(self, object, function)
            }
            pub fn compute_if_present<Form>(
                &self,
                object: impl Arg<K::Present>,
                bi_function: impl Lambda<
                    function::BiFunction<K, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:computeIfPresent:(Ljava/lang/Object;Ljava/util/function/BiFunction;)Ljava/lang/Object;"]
                    [this self, arg object, lambda bi_function] -> object
                )
            }
            pub fn compute_if_present_object_bi_function<Form>(
                &self,
                object: impl Arg<K::Present>,
                bi_function: impl Lambda<
                    function::BiFunction<K, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                Self::compute_if_present::<Form>(self, object, bi_function)
            }
            pub fn contains_key(&self, object: impl Arg<Object>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:containsKey:(Ljava/lang/Object;)Z"] [this
                    self, arg object] -> bool
                )
            }
            pub fn contains_key_object(&self, object: impl Arg<Object>) -> Result<bool> {
                Self::contains_key(self, object)
            }
            pub fn contains_value(&self, object: impl Arg<Object>) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:containsValue:(Ljava/lang/Object;)Z"] [this
                    self, arg object] -> bool
                )
            }
            pub fn contains_value_object(&self, object: impl Arg<Object>) -> Result<bool> {
                Self::contains_value(self, object)
            }
            pub fn entry_set(&self) -> Result<Set<MapEntry<K, V>>> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Map:entrySet:()Ljava/util/Set;"]
                    (this self) -> object
                )
            }
            pub fn for_each<Form>(
                &self,
                bi_consumer: impl Lambda<
                    function::BiConsumer<K, V>,
                    Form,
                    function::BiConsumer<Object, Object>,
                >,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:forEach:(Ljava/util/function/BiConsumer;)V"]
                    [this self, lambda bi_consumer] -> void
                )
            }
            pub fn for_each_bi_consumer<Form>(
                &self,
                bi_consumer: impl Lambda<
                    function::BiConsumer<K, V>,
                    Form,
                    function::BiConsumer<Object, Object>,
                >,
            ) -> Result<()> {
                Self::for_each::<Form>(self, bi_consumer)
            }
            pub fn get(&self, object: impl Arg<Object>) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:get:(Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object] -> object
                )
            }
            pub fn get_object(&self, object: impl Arg<Object>) -> Result<Option<V::Present>> {
                Self::get(self, object)
            }
            pub fn get_or_default(
                &self,
                object: impl Arg<Object>,
                object2: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:getOrDefault:(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object, arg object2] -> object
                )
            }
            pub fn get_or_default_object_object(
                &self,
                object: impl Arg<Object>,
                object2: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                Self::get_or_default(self, object, object2)
            }
            pub fn is_empty(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Map:isEmpty:()Z"] (this self) ->
                    bool
                )
            }
            pub fn key_set(&self) -> Result<Set<K>> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Map:keySet:()Ljava/util/Set;"]
                    (this self) -> object
                )
            }
            pub fn merge<Form>(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
                bi_function: impl Lambda<
                    function::BiFunction<V, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:merge:(Ljava/lang/Object;Ljava/lang/Object;Ljava/util/function/BiFunction;)Ljava/lang/Object;"]
                    [this self, arg object, arg object2, lambda bi_function] -> object
                )
            }
            pub fn merge_object_object_bi_function<Form>(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
                bi_function: impl Lambda<
                    function::BiFunction<V, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<Option<V::Present>> {
                Self::merge::<Form>(self, object, object2, bi_function)
            }
            pub fn put(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:put:(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object, arg object2] -> object
                )
            }
            pub fn put_object_object(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                Self::put(self, object, object2)
            }
            pub fn put_all(&self, map: impl Arg<Map<K::Present, V::Present>>) -> Result<()> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Map:putAll:(Ljava/util/Map;)V"]
                    [this self, arg map] -> void
                )
            }
            pub fn put_all_map(&self, map: impl Arg<Map<K::Present, V::Present>>) -> Result<()> {
                Self::put_all(self, map)
            }
            pub fn put_if_absent(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:putIfAbsent:(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object, arg object2] -> object
                )
            }
            pub fn put_if_absent_object_object(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                Self::put_if_absent(self, object, object2)
            }
            pub fn remove_object(&self, object: impl Arg<Object>) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:remove:(Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object] -> object
                )
            }
            pub fn remove_object_object(
                &self,
                object: impl Arg<Object>,
                object2: impl Arg<Object>,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:remove:(Ljava/lang/Object;Ljava/lang/Object;)Z"]
                    [this self, arg object, arg object2] -> bool
                )
            }
            pub fn replace_object_object(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:replace:(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object, arg object2] -> object
                )
            }
            pub fn replace_object_object_object(
                &self,
                object: impl Arg<K::Present>,
                object2: impl Arg<V::Present>,
                object3: impl Arg<V::Present>,
            ) -> Result<bool> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:replace:(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Z"]
                    [this self, arg object, arg object2, arg object3] -> bool
                )
            }
            pub fn replace_all<Form>(
                &self,
                bi_function: impl Lambda<
                    function::BiFunction<K, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:replaceAll:(Ljava/util/function/BiFunction;)V"]
                    [this self, lambda bi_function] -> void
                )
            }
            pub fn replace_all_bi_function<Form>(
                &self,
                bi_function: impl Lambda<
                    function::BiFunction<K, V, V>,
                    Form,
                    function::BiFunction<Object, Object, V::Present>,
                >,
            ) -> Result<()> {
                Self::replace_all::<Form>(self, bi_function)
            }
            pub fn size(&self) -> Result<i32> {
                call!(
                    #[link_name = "jvm:try:interface:java/util/Map:size:()I"] (this self) -> i32
                )
            }
            pub fn values(&self) -> Result<Collection<V>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:values:()Ljava/util/Collection;"] (this
                    self) -> object
                )
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `remove(java.lang.Object)` is `remove_object`
            /// - `remove(java.lang.Object, java.lang.Object)` is `remove_object_object`
            #[inline]
            pub fn remove<A1_, Pick>(
                &self,
                arguments: A1_,
            ) -> Result<<A1_ as __0_Map<K, V, (), Pick>>::Output>
            where
                A1_: __0_Map<K, V, (), Pick>,
            {
                <A1_ as __0_Map<K, V, (), Pick>>::call(&self.object, arguments)
            }
            /// Calls the overload that fits the arguments. Several go as a tuple.
            /// - `replace(java.lang.Object, java.lang.Object)` is `replace_object_object`
            /// - `replace(java.lang.Object, java.lang.Object, java.lang.Object)` is `replace_object_object_object`
            #[inline]
            pub fn replace<A1_, Pick>(
                &self,
                arguments: A1_,
            ) -> Result<<A1_ as __1_Map<K, V, (), Pick>>::Output>
            where
                A1_: __1_Map<K, V, (), Pick>,
            {
                <A1_ as __1_Map<K, V, (), Pick>>::call(&self.object, arguments)
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Map::remove` takes `{Self}`",
            label = "no overload fits",
            note = "`remove(java.lang.Object)` is `remove_object`",
            note = "`remove(java.lang.Object, java.lang.Object)` is `remove_object_object`"
        )]
        pub trait __0_Map<K, V, Group, Pick> {
            type Output;
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Nullable,
            V: Nullable,
            A1_: Arg<Object>,
        > __0_Map<K, V, (), (::jvm::__bind::Id<0>,)> for A1_ {
            type Output = Option<V::Present>;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let __0 = __arguments;
                let object = __0;
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:remove:(Ljava/lang/Object;)Ljava/lang/Object;"]
                    [object __object, arg object] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Nullable,
            V: Nullable,
            A1_: Arg<Object>,
            A2_: Arg<Object>,
        > __0_Map<K, V, (), (::jvm::__bind::Id<1>,)> for (A1_, A2_) {
            type Output = bool;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (object, object2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:remove:(Ljava/lang/Object;Ljava/lang/Object;)Z"]
                    [object __object, arg object, arg object2] -> bool
                )
            }
        }
        #[doc(hidden)]
        #[diagnostic::on_unimplemented(
            message = "no overload of `Map::replace` takes `{Self}`",
            label = "no overload fits",
            note = "`replace(java.lang.Object, java.lang.Object)` is `replace_object_object`",
            note = "`replace(java.lang.Object, java.lang.Object, java.lang.Object)` is `replace_object_object_object`"
        )]
        pub trait __1_Map<K, V, Group, Pick> {
            type Output;
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Nullable,
            V: Nullable,
            A1_: Arg<K::Present>,
            A2_: Arg<V::Present>,
        > __1_Map<K, V, (), (::jvm::__bind::Id<0>,)> for (A1_, A2_) {
            type Output = Option<V::Present>;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let (__0, __1) = __arguments;
                let (object, object2) = (__0, __1);
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:replace:(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                    [object __object, arg object, arg object2] -> object
                )
            }
        }
        #[diagnostic::do_not_recommend]
        impl<
            K: Nullable,
            V: Nullable,
            A1_: Arg<K::Present>,
            A2_: Arg<V::Present>,
            A3_: Arg<V::Present>,
        > __1_Map<K, V, (), (::jvm::__bind::Id<1>,)> for (A1_, A2_, A3_) {
            type Output = bool;
            #[inline]
            fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                let (__0, __1, __2) = __arguments;
                let (object, object2, object3) = (__0, __1, __2);
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map:replace:(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Z"]
                    [object __object, arg object, arg object2, arg object3] -> bool
                )
            }
        }

        #[repr(transparent)]
        pub struct MapEntry<K = Object, V = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (K, V, View)>,
        }
        class!(MapEntry[K, V], "java/util/Map$Entry" = 3790480775778987023, Object);
        impl<K: Type, V: Type> MapEntry<K, V> {
            #[inline]
            pub fn comparing_by_key<K2: Type, V2: Type>() -> Result<Comparator<MapEntry<K2, V2>>>
            where
                (K2, K): ::jvm::__bind::Same,
                (V2, V): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Map$Entry:comparingByKey:()Ljava/util/Comparator;"]
                    () -> object
                )
            }
            #[inline]
            pub fn comparing_by_key_comparator<K2: Type, V2: Type, Form>(
                comparator: impl Lambda<Comparator<K2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<MapEntry<K2, V2>>>
            where
                (K2, K): ::jvm::__bind::Same,
                (V2, V): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Map$Entry:comparingByKey:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda comparator] -> object
                )
            }
            #[inline]
            pub fn comparing_by_value<K2: Type, V2: Type>() -> Result<
                Comparator<MapEntry<K2, V2>>,
            >
            where
                (K2, K): ::jvm::__bind::Same,
                (V2, V): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Map$Entry:comparingByValue:()Ljava/util/Comparator;"]
                    () -> object
                )
            }
            #[inline]
            pub fn comparing_by_value_comparator<K2: Type, V2: Type, Form>(
                comparator: impl Lambda<Comparator<V2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<MapEntry<K2, V2>>>
            where
                (K2, K): ::jvm::__bind::Same,
                (V2, V): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Map$Entry:comparingByValue:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda comparator] -> object
                )
            }
            #[inline]
            pub fn implement(methods: impl MapEntryTrait<K, V>) -> Result<Self> {
                let methods = move |upcall| <_ as MapEntryTrait<
                    K,
                    V,
                >>::__dispatch(&methods, upcall);
                call!(
                    #[link_name =
                    "jvm:try:implement:java/lang/Object:java/util/Map$Entry:()V:getKey()Ljava/lang/Object;,getValue()Ljava/lang/Object;,setValue(Ljava/lang/Object;)Ljava/lang/Object;"]
                    [methods methods] -> object
                )
            }
            #[inline]
            pub fn comparing_by_key_with<K2: Type, V2: Type, Form>(
                comparator: impl Lambda<Comparator<K2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<MapEntry<K2, V2>>>
            where
                (K2, K): ::jvm::__bind::Same,
                (V2, V): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Map$Entry:comparingByKey:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda comparator] -> object
                )
            }
            #[inline]
            pub fn comparing_by_value_with<K2: Type, V2: Type, Form>(
                comparator: impl Lambda<Comparator<V2>, Form, Comparator<Object>>,
            ) -> Result<Comparator<MapEntry<K2, V2>>>
            where
                (K2, K): ::jvm::__bind::Same,
                (V2, V): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Map$Entry:comparingByValue:(Ljava/util/Comparator;)Ljava/util/Comparator;"]
                    [lambda comparator] -> object
                )
            }
        }
        impl<K: Nullable, V: Nullable, View> MapEntry<K, V, View> {
            pub fn get_key(&self) -> Result<Option<K::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map$Entry:getKey:()Ljava/lang/Object;"] (this
                    self) -> object
                )
            }
            pub fn get_value(&self) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map$Entry:getValue:()Ljava/lang/Object;"] (this
                    self) -> object
                )
            }
            pub fn set_value(&self, object: impl Arg<V::Present>) -> Result<Option<V::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:interface:java/util/Map$Entry:setValue:(Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object] -> object
                )
            }
            pub fn set_value_object(
                &self,
                object: impl Arg<V::Present>,
            ) -> Result<Option<V::Present>> {
                Self::set_value(self, object)
            }
        }
        /// Implements `MapEntry` in Rust. Its function `implement` makes the Java object.
        pub trait MapEntryTrait<K: Type = Object, V: Type = Object>: Send + Sync + 'static {
            fn get_key(&self) -> Result<Option<K>>
            where
                Self: Sized;
            fn get_value(&self) -> Result<Option<V>>
            where
                Self: Sized;
            fn set_value(&self, object: Option<V>) -> Result<Option<V>>
            where
                Self: Sized;
            #[doc(hidden)]
            fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
            where
                Self: Sized,
            {
                match upcall.method() {
                    0 => Upcall::give_object(Self::get_key(self)),
                    1 => Upcall::give_object(Self::get_value(self)),
                    2 => Upcall::give_object(Self::set_value(self, upcall.object(0, 1))),
                    _ => ::jvm::__bind::Word::NULL,
                }
            }
        }

        #[repr(transparent)]
        pub struct Optional<T = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (T, View)>,
        }
        class!(Optional[T], "java/util/Optional" = 7763647955251734791, Object);
        ::jvm::__bind::optional!(Optional);
        impl<T: Type> Optional<T> {
            #[inline]
            pub fn empty<T2: Type>() -> Result<Optional<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Optional:empty:()Ljava/util/Optional;"] () ->
                    object
                )
            }
            #[inline]
            pub fn of<T2: Type>(object: impl Arg<T2>) -> Result<Optional<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Optional:of:(Ljava/lang/Object;)Ljava/util/Optional;"]
                    [arg object] -> object
                )
            }
            #[inline]
            pub fn of_object<T2: Type>(object: impl Arg<T2>) -> Result<Optional<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                Self::of::<T2>(object)
            }
            #[inline]
            pub fn of_nullable<T2: Type>(object: impl Arg<T2>) -> Result<Optional<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                call!(
                    #[link_name =
                    "jvm:try:static:java/util/Optional:ofNullable:(Ljava/lang/Object;)Ljava/util/Optional;"]
                    [arg object] -> object
                )
            }
            #[inline]
            pub fn of_nullable_object<T2: Type>(object: impl Arg<T2>) -> Result<Optional<T2>>
            where
                (T2, T): ::jvm::__bind::Same,
            {
                Self::of_nullable::<T2>(object)
            }
        }
        impl<T: Nullable, View> Optional<T, View> {
            pub fn filter<Form>(
                &self,
                predicate: impl Lambda<function::Predicate<T>, Form, function::Predicate<Object>>,
            ) -> Result<Optional<T>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/Optional:filter:(Ljava/util/function/Predicate;)Ljava/util/Optional;"]
                    [this self, lambda predicate] -> object
                )
            }
            pub fn filter_predicate<Form>(
                &self,
                predicate: impl Lambda<function::Predicate<T>, Form, function::Predicate<Object>>,
            ) -> Result<Optional<T>> {
                Self::filter::<Form>(self, predicate)
            }
            pub fn flat_map<U: Type, Form>(
                &self,
                function: impl Lambda<
                    function::Function<T, Optional<U>>,
                    Form,
                    function::Function<Object, Optional<Exactly<U>>>,
                >,
            ) -> Result<Optional<U>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/Optional:flatMap:(Ljava/util/function/Function;)Ljava/util/Optional;"]
                    [this self, lambda function] -> object
                )
            }
            pub fn flat_map_function<U: Type, Form>(
                &self,
                function: impl Lambda<
                    function::Function<T, Optional<U>>,
                    Form,
                    function::Function<Object, Optional<Exactly<U>>>,
                >,
            ) -> Result<Optional<U>> {
                Self::flat_map::<U, Form>(self, function)
            }
            pub fn get(&self) -> Result<T::Present> {
                call!(
                    #[link_name = "jvm:try:virtual:java/util/Optional:get:()Ljava/lang/Object;"]
                    (this self) -> object
                )
            }
            pub fn if_present<Form>(
                &self,
                consumer: impl Lambda<function::Consumer<T>, Form, function::Consumer<Object>>,
            ) -> Result<()> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/Optional:ifPresent:(Ljava/util/function/Consumer;)V"]
                    [this self, lambda consumer] -> void
                )
            }
            pub fn if_present_consumer<Form>(
                &self,
                consumer: impl Lambda<function::Consumer<T>, Form, function::Consumer<Object>>,
            ) -> Result<()> {
                Self::if_present::<Form>(self, consumer)
            }
            pub fn is_present(&self) -> Result<bool> {
                call!(
                    #[link_name = "jvm:try:virtual:java/util/Optional:isPresent:()Z"] (this self)
                    -> bool
                )
            }
            pub fn map<U: Type, Form>(
                &self,
                function: impl Lambda<
                    function::Function<T, U>,
                    Form,
                    function::Function<Object, Exactly<U>>,
                >,
            ) -> Result<Optional<U>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/Optional:map:(Ljava/util/function/Function;)Ljava/util/Optional;"]
                    [this self, lambda function] -> object
                )
            }
            pub fn map_function<U: Type, Form>(
                &self,
                function: impl Lambda<
                    function::Function<T, U>,
                    Form,
                    function::Function<Object, Exactly<U>>,
                >,
            ) -> Result<Optional<U>> {
                Self::map::<U, Form>(self, function)
            }
            pub fn or_else(&self, object: impl Arg<T::Present>) -> Result<Option<T::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/Optional:orElse:(Ljava/lang/Object;)Ljava/lang/Object;"]
                    [this self, arg object] -> object
                )
            }
            pub fn or_else_object(
                &self,
                object: impl Arg<T::Present>,
            ) -> Result<Option<T::Present>> {
                Self::or_else(self, object)
            }
            pub fn or_else_get<Form>(
                &self,
                supplier: impl Lambda<
                    function::Supplier<T>,
                    Form,
                    function::Supplier<T::Present>,
                >,
            ) -> Result<Option<T::Present>> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/Optional:orElseGet:(Ljava/util/function/Supplier;)Ljava/lang/Object;"]
                    [this self, lambda supplier] -> object
                )
            }
            pub fn or_else_get_supplier<Form>(
                &self,
                supplier: impl Lambda<
                    function::Supplier<T>,
                    Form,
                    function::Supplier<T::Present>,
                >,
            ) -> Result<Option<T::Present>> {
                Self::or_else_get::<Form>(self, supplier)
            }
            pub fn or_else_throw<X: Type, Form>(
                &self,
                supplier: impl Lambda<
                    function::Supplier<X>,
                    Form,
                    function::Supplier<Exactly<X>>,
                >,
            ) -> Result<T::Present> {
                call!(
                    #[link_name =
                    "jvm:try:virtual:java/util/Optional:orElseThrow:(Ljava/util/function/Supplier;)Ljava/lang/Object;"]
                    [this self, lambda supplier] -> object
                )
            }
            pub fn or_else_throw_supplier<X: Type, Form>(
                &self,
                supplier: impl Lambda<
                    function::Supplier<X>,
                    Form,
                    function::Supplier<Exactly<X>>,
                >,
            ) -> Result<T::Present> {
                Self::or_else_throw::<X, Form>(self, supplier)
            }
        }

        #[repr(transparent)]
        pub struct RandomAccess<View = ()> {
            object: Object,
            types: PhantomData<fn() -> (View,)>,
        }
        class!(RandomAccess[], "java/util/RandomAccess" = 17137755244522964418, Object);

        #[repr(transparent)]
        pub struct Set<E = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (E, View)>,
        }
        class!(
            Set[E], "java/util/Set" = 14006915022496325509, Collection < E >,
            9679260540409838783[E], 2916333751171818221[E]
        );
        ::jvm::__bind::iterable!(Set[E], of_iterable, E);

        /// Only mentioned in signatures, so its own members are not bound. Where other
        /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
        #[repr(transparent)]
        pub struct Spliterator<T = Object, View = ()> {
            object: Object,
            types: PhantomData<fn() -> (T, View)>,
        }
        class!(Spliterator[T], "java/util/Spliterator" = 17674647433476840186, Object);

        pub mod function {
            use ::jvm::__bind::{
                Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
                PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
                class,
            };

            #[repr(transparent)]
            pub struct BiConsumer<T = Object, U = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, U, View)>,
            }
            class!(BiConsumer[T, U], "java/util/function/BiConsumer" = 1383123410801716385, Object);
            impl<T: Nullable, U: Nullable> ::jvm::__bind::Functional for BiConsumer<T, U> {
                type Params = (Reference<T>, Reference<U>);
                type Output = ByValue<()>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/BiConsumer:()V:accept(Ljava/lang/Object;Ljava/lang/Object;)V"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type, U: Type> BiConsumer<T, U> {
                #[inline]
                pub fn implement(methods: impl BiConsumerTrait<T, U>) -> Result<Self> {
                    let methods = move |upcall| <_ as BiConsumerTrait<
                        T,
                        U,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/BiConsumer:()V:accept(Ljava/lang/Object;Ljava/lang/Object;)V,andThen(Ljava/util/function/BiConsumer;)Ljava/util/function/BiConsumer;"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<ByValue<()>>>(
                    method: impl Fn(T, U) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(
                        method(upcall.object(0, 2), upcall.object(1, 2)),
                    ))
                }
            }
            impl<T: Nullable, U: Nullable, View> BiConsumer<T, U, View> {
                pub fn accept(
                    &self,
                    object: impl Arg<T::Present>,
                    object2: impl Arg<U::Present>,
                ) -> Result<()> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/BiConsumer:accept:(Ljava/lang/Object;Ljava/lang/Object;)V"]
                        [this self, arg object, arg object2] -> void
                    )
                }
                pub fn accept_object_object(
                    &self,
                    object: impl Arg<T::Present>,
                    object2: impl Arg<U::Present>,
                ) -> Result<()> {
                    Self::accept(self, object, object2)
                }
                pub fn and_then<Form>(
                    &self,
                    bi_consumer: impl Lambda<BiConsumer<T, U>, Form, BiConsumer<Object, Object>>,
                ) -> Result<BiConsumer<T, U>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/BiConsumer:andThen:(Ljava/util/function/BiConsumer;)Ljava/util/function/BiConsumer;"]
                        [this self, lambda bi_consumer] -> object
                    )
                }
                pub fn and_then_bi_consumer<Form>(
                    &self,
                    bi_consumer: impl Lambda<BiConsumer<T, U>, Form, BiConsumer<Object, Object>>,
                ) -> Result<BiConsumer<T, U>> {
                    Self::and_then::<Form>(self, bi_consumer)
                }
            }
            /// Implements `BiConsumer` in Rust. Its function `implement` makes the Java object.
            pub trait BiConsumerTrait<T: Type = Object, U: Type = Object>: Send + Sync + 'static {
                fn accept(&self, object: Option<T>, object2: Option<U>) -> Result<()>
                where
                    Self: Sized;
                fn and_then(
                    &self,
                    this: &BiConsumer<T, U>,
                    bi_consumer: Option<BiConsumer<T, U>>,
                ) -> Result<Option<BiConsumer<T, U>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/BiConsumer:andThen:(Ljava/util/function/BiConsumer;)Ljava/util/function/BiConsumer;"]
                        [this this, value bi_consumer] -> object
                    )
                }
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => {
                            Upcall::give_value(
                                Self::accept(self, upcall.object(0, 2), upcall.object(1, 2)),
                            )
                        }
                        1 => {
                            Upcall::give_object(
                                Self::and_then(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl<T: Type, U: Type> BiConsumerTrait<T, U> for ::jvm::__bind::Inherited {}

            #[repr(transparent)]
            pub struct BiFunction<T = Object, U = Object, R = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, U, R, View)>,
            }
            class!(
                BiFunction[T, U, R], "java/util/function/BiFunction" = 18190016295488911249, Object
            );
            impl<T: Nullable, U: Nullable, R: Nullable> ::jvm::__bind::Functional
            for BiFunction<T, U, R> {
                type Params = (Reference<T>, Reference<U>);
                type Output = Reference<R::Present>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/BiFunction:()V:apply(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type, U: Type, R: Type> BiFunction<T, U, R> {
                #[inline]
                pub fn implement(methods: impl BiFunctionTrait<T, U, R>) -> Result<Self> {
                    let methods = move |upcall| <_ as BiFunctionTrait<
                        T,
                        U,
                        R,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/BiFunction:()V:andThen(Ljava/util/function/Function;)Ljava/util/function/BiFunction;,apply(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<Reference<R>>>(
                    method: impl Fn(T, U) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(
                        method(upcall.object(0, 2), upcall.object(1, 2)),
                    ))
                }
            }
            impl<T: Nullable, U: Nullable, R: Nullable, View> BiFunction<T, U, R, View> {
                pub fn and_then<V: Type, Form>(
                    &self,
                    function: impl Lambda<Function<R, V>, Form, Function<Object, Exactly<V>>>,
                ) -> Result<BiFunction<T, U, V>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/BiFunction:andThen:(Ljava/util/function/Function;)Ljava/util/function/BiFunction;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn and_then_function<V: Type, Form>(
                    &self,
                    function: impl Lambda<Function<R, V>, Form, Function<Object, Exactly<V>>>,
                ) -> Result<BiFunction<T, U, V>> {
                    Self::and_then::<V, Form>(self, function)
                }
                pub fn apply(
                    &self,
                    object: impl Arg<T::Present>,
                    object2: impl Arg<U::Present>,
                ) -> Result<Option<R::Present>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/BiFunction:apply:(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                        [this self, arg object, arg object2] -> object
                    )
                }
                pub fn apply_object_object(
                    &self,
                    object: impl Arg<T::Present>,
                    object2: impl Arg<U::Present>,
                ) -> Result<Option<R::Present>> {
                    Self::apply(self, object, object2)
                }
            }
            /// Implements `BiFunction` in Rust. Its function `implement` makes the Java object.
            pub trait BiFunctionTrait<
                T: Type = Object,
                U: Type = Object,
                R: Type = Object,
            >: Send + Sync + 'static {
                fn and_then(
                    &self,
                    this: &BiFunction<T, U, R>,
                    function: Option<Function<R, Object>>,
                ) -> Result<Option<BiFunction<T, U, Object>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/BiFunction:andThen:(Ljava/util/function/Function;)Ljava/util/function/BiFunction;"]
                        [this this, value function] -> object
                    )
                }
                fn apply(&self, object: Option<T>, object2: Option<U>) -> Result<Option<R>>
                where
                    Self: Sized;
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => {
                            Upcall::give_object(
                                Self::and_then(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        1 => {
                            Upcall::give_object(
                                Self::apply(self, upcall.object(0, 2), upcall.object(1, 2)),
                            )
                        }
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl<T: Type, U: Type, R: Type> BiFunctionTrait<T, U, R> for ::jvm::__bind::Inherited {}

            #[repr(transparent)]
            pub struct BinaryOperator<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                BinaryOperator[T], "java/util/function/BinaryOperator" = 13712560877328665005,
                BiFunction < T, T, T >, 18190016295488911249[T, T, T]
            );
            impl<T: Nullable> ::jvm::__bind::Functional for BinaryOperator<T> {
                type Params = (Reference<T>, Reference<T>);
                type Output = Reference<T::Present>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/BinaryOperator:()V:apply(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> BinaryOperator<T> {
                #[inline]
                pub fn max_by<T2: Type, Form>(
                    comparator: impl Lambda<super::Comparator<T2>, Form, super::Comparator<Object>>,
                ) -> Result<BinaryOperator<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/function/BinaryOperator:maxBy:(Ljava/util/Comparator;)Ljava/util/function/BinaryOperator;"]
                        [lambda comparator] -> object
                    )
                }
                #[inline]
                pub fn max_by_comparator<T2: Type, Form>(
                    comparator: impl Lambda<super::Comparator<T2>, Form, super::Comparator<Object>>,
                ) -> Result<BinaryOperator<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    Self::max_by::<T2, Form>(comparator)
                }
                #[inline]
                pub fn min_by<T2: Type, Form>(
                    comparator: impl Lambda<super::Comparator<T2>, Form, super::Comparator<Object>>,
                ) -> Result<BinaryOperator<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/function/BinaryOperator:minBy:(Ljava/util/Comparator;)Ljava/util/function/BinaryOperator;"]
                        [lambda comparator] -> object
                    )
                }
                #[inline]
                pub fn min_by_comparator<T2: Type, Form>(
                    comparator: impl Lambda<super::Comparator<T2>, Form, super::Comparator<Object>>,
                ) -> Result<BinaryOperator<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    Self::min_by::<T2, Form>(comparator)
                }
                #[inline]
                pub fn implement(methods: impl BinaryOperatorTrait<T>) -> Result<Self> {
                    let methods = move |upcall| <_ as BinaryOperatorTrait<
                        T,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/BinaryOperator:()V:andThen(Ljava/util/function/Function;)Ljava/util/function/BiFunction;,apply(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<Reference<T>>>(
                    method: impl Fn(T, T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(
                        method(upcall.object(0, 2), upcall.object(1, 2)),
                    ))
                }
            }
            /// Implements `BinaryOperator` in Rust. Its function `implement` makes the Java object.
            pub trait BinaryOperatorTrait<T: Type = Object>: Send + Sync + 'static {
                fn and_then(
                    &self,
                    this: &BinaryOperator<T>,
                    function: Option<Function<T, Object>>,
                ) -> Result<Option<BiFunction<T, T, Object>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/BinaryOperator:andThen:(Ljava/util/function/Function;)Ljava/util/function/BiFunction;"]
                        [this this, value function] -> object
                    )
                }
                fn apply(&self, object: Option<T>, object2: Option<T>) -> Result<Option<T>>
                where
                    Self: Sized;
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => {
                            Upcall::give_object(
                                Self::and_then(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        1 => {
                            Upcall::give_object(
                                Self::apply(self, upcall.object(0, 2), upcall.object(1, 2)),
                            )
                        }
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl<T: Type> BinaryOperatorTrait<T> for ::jvm::__bind::Inherited {}

            #[repr(transparent)]
            pub struct Consumer<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(Consumer[T], "java/util/function/Consumer" = 1510001104264713788, Object);
            impl<T: Nullable> ::jvm::__bind::Functional for Consumer<T> {
                type Params = (Reference<T>,);
                type Output = ByValue<()>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Consumer:()V:accept(Ljava/lang/Object;)V"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> Consumer<T> {
                #[inline]
                pub fn implement(methods: impl ConsumerTrait<T>) -> Result<Self> {
                    let methods = move |upcall| <_ as ConsumerTrait<
                        T,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Consumer:()V:accept(Ljava/lang/Object;)V,andThen(Ljava/util/function/Consumer;)Ljava/util/function/Consumer;"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<ByValue<()>>>(
                    method: impl Fn(T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }
            impl<T: Nullable, View> Consumer<T, View> {
                pub fn accept(&self, object: impl Arg<T::Present>) -> Result<()> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Consumer:accept:(Ljava/lang/Object;)V"]
                        [this self, arg object] -> void
                    )
                }
                pub fn accept_object(&self, object: impl Arg<T::Present>) -> Result<()> {
                    Self::accept(self, object)
                }
                pub fn and_then<Form>(
                    &self,
                    consumer: impl Lambda<Consumer<T>, Form, Consumer<Object>>,
                ) -> Result<Consumer<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Consumer:andThen:(Ljava/util/function/Consumer;)Ljava/util/function/Consumer;"]
                        [this self, lambda consumer] -> object
                    )
                }
                pub fn and_then_consumer<Form>(
                    &self,
                    consumer: impl Lambda<Consumer<T>, Form, Consumer<Object>>,
                ) -> Result<Consumer<T>> {
                    Self::and_then::<Form>(self, consumer)
                }
            }
            /// Implements `Consumer` in Rust. Its function `implement` makes the Java object.
            pub trait ConsumerTrait<T: Type = Object>: Send + Sync + 'static {
                fn accept(&self, object: Option<T>) -> Result<()>
                where
                    Self: Sized;
                fn and_then(
                    &self,
                    this: &Consumer<T>,
                    consumer: Option<Consumer<T>>,
                ) -> Result<Option<Consumer<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/Consumer:andThen:(Ljava/util/function/Consumer;)Ljava/util/function/Consumer;"]
                        [this this, value consumer] -> object
                    )
                }
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => Upcall::give_value(Self::accept(self, upcall.object(0, 1))),
                        1 => {
                            Upcall::give_object(
                                Self::and_then(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl<T: Type> ConsumerTrait<T> for ::jvm::__bind::Inherited {}

            #[repr(transparent)]
            pub struct Function<T = Object, R = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, R, View)>,
            }
            class!(Function[T, R], "java/util/function/Function" = 3328484422882704632, Object);
            impl<T: Nullable, R: Nullable> ::jvm::__bind::Functional for Function<T, R> {
                type Params = (Reference<T>,);
                type Output = Reference<R::Present>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Function:()V:apply(Ljava/lang/Object;)Ljava/lang/Object;"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type, R: Type> Function<T, R> {
                #[inline]
                pub fn implement(methods: impl FunctionTrait<T, R>) -> Result<Self> {
                    let methods = move |upcall| <_ as FunctionTrait<
                        T,
                        R,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Function:()V:andThen(Ljava/util/function/Function;)Ljava/util/function/Function;,apply(Ljava/lang/Object;)Ljava/lang/Object;,compose(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<Reference<R>>>(
                    method: impl Fn(T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }
            impl Function<Object, Object> {
                #[inline]
                pub fn identity<T2: Type>() -> Result<Function<T2, T2>> {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/function/Function:identity:()Ljava/util/function/Function;"]
                        () -> object
                    )
                }
            }
            impl<T: Nullable, R: Nullable, View> Function<T, R, View> {
                pub fn and_then<V: Type, Form>(
                    &self,
                    function: impl Lambda<Function<R, V>, Form, Function<Object, Exactly<V>>>,
                ) -> Result<Function<T, V>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Function:andThen:(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn and_then_function<V: Type, Form>(
                    &self,
                    function: impl Lambda<Function<R, V>, Form, Function<Object, Exactly<V>>>,
                ) -> Result<Function<T, V>> {
                    Self::and_then::<V, Form>(self, function)
                }
                pub fn apply(&self, object: impl Arg<T::Present>) -> Result<Option<R::Present>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Function:apply:(Ljava/lang/Object;)Ljava/lang/Object;"]
                        [this self, arg object] -> object
                    )
                }
                pub fn apply_object(
                    &self,
                    object: impl Arg<T::Present>,
                ) -> Result<Option<R::Present>> {
                    Self::apply(self, object)
                }
                pub fn compose<V: Type, Form>(
                    &self,
                    function: impl Lambda<Function<V, T>, Form, Function<Object, T::Present>>,
                ) -> Result<Function<V, R>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Function:compose:(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn compose_function<V: Type, Form>(
                    &self,
                    function: impl Lambda<Function<V, T>, Form, Function<Object, T::Present>>,
                ) -> Result<Function<V, R>> {
                    Self::compose::<V, Form>(self, function)
                }
            }
            /// Implements `Function` in Rust. Its function `implement` makes the Java object.
            pub trait FunctionTrait<T: Type = Object, R: Type = Object>: Send + Sync + 'static {
                fn and_then(
                    &self,
                    this: &Function<T, R>,
                    function: Option<Function<R, Object>>,
                ) -> Result<Option<Function<T, Object>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/Function:andThen:(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [this this, value function] -> object
                    )
                }
                fn apply(&self, object: Option<T>) -> Result<Option<R>>
                where
                    Self: Sized;
                fn compose(
                    &self,
                    this: &Function<T, R>,
                    function: Option<Function<Object, T>>,
                ) -> Result<Option<Function<Object, R>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/Function:compose:(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [this this, value function] -> object
                    )
                }
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => {
                            Upcall::give_object(
                                Self::and_then(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        1 => Upcall::give_object(Self::apply(self, upcall.object(0, 1))),
                        2 => {
                            Upcall::give_object(
                                Self::compose(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl<T: Type, R: Type> FunctionTrait<T, R> for ::jvm::__bind::Inherited {}

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct IntFunction<R = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (R, View)>,
            }
            class!(IntFunction[R], "java/util/function/IntFunction" = 12694971651483900997, Object);
            impl<R: Nullable> ::jvm::__bind::Functional for IntFunction<R> {
                type Params = (ByValue<i32>,);
                type Output = Reference<R::Present>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/IntFunction:()V:apply(I)Ljava/lang/Object;"]
                        (word cell) -> object
                    )
                }
            }
            impl<R: Type> IntFunction<R> {
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<Reference<R>>>(
                    method: impl Fn(i32) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.value(0, 1))))
                }
            }

            #[repr(transparent)]
            pub struct Predicate<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(Predicate[T], "java/util/function/Predicate" = 7073488121187612881, Object);
            impl<T: Nullable> ::jvm::__bind::Functional for Predicate<T> {
                type Params = (Reference<T>,);
                type Output = ByValue<bool>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Predicate:()V:test(Ljava/lang/Object;)Z"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> Predicate<T> {
                #[inline]
                pub fn is_equal<T2: Type>(object: impl Arg<Object>) -> Result<Predicate<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/function/Predicate:isEqual:(Ljava/lang/Object;)Ljava/util/function/Predicate;"]
                        [arg object] -> object
                    )
                }
                #[inline]
                pub fn is_equal_object<T2: Type>(object: impl Arg<Object>) -> Result<Predicate<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    Self::is_equal::<T2>(object)
                }
                #[inline]
                pub fn implement(methods: impl PredicateTrait<T>) -> Result<Self> {
                    let methods = move |upcall| <_ as PredicateTrait<
                        T,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Predicate:()V:and(Ljava/util/function/Predicate;)Ljava/util/function/Predicate;,negate()Ljava/util/function/Predicate;,or(Ljava/util/function/Predicate;)Ljava/util/function/Predicate;,test(Ljava/lang/Object;)Z"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<ByValue<bool>>>(
                    method: impl Fn(T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }
            impl<T: Nullable, View> Predicate<T, View> {
                pub fn and<Form>(
                    &self,
                    predicate: impl Lambda<Predicate<T>, Form, Predicate<Object>>,
                ) -> Result<Predicate<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Predicate:and:(Ljava/util/function/Predicate;)Ljava/util/function/Predicate;"]
                        [this self, lambda predicate] -> object
                    )
                }
                pub fn and_predicate<Form>(
                    &self,
                    predicate: impl Lambda<Predicate<T>, Form, Predicate<Object>>,
                ) -> Result<Predicate<T>> {
                    Self::and::<Form>(self, predicate)
                }
                pub fn negate(&self) -> Result<Predicate<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Predicate:negate:()Ljava/util/function/Predicate;"]
                        (this self) -> object
                    )
                }
                pub fn or<Form>(
                    &self,
                    predicate: impl Lambda<Predicate<T>, Form, Predicate<Object>>,
                ) -> Result<Predicate<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Predicate:or:(Ljava/util/function/Predicate;)Ljava/util/function/Predicate;"]
                        [this self, lambda predicate] -> object
                    )
                }
                pub fn or_predicate<Form>(
                    &self,
                    predicate: impl Lambda<Predicate<T>, Form, Predicate<Object>>,
                ) -> Result<Predicate<T>> {
                    Self::or::<Form>(self, predicate)
                }
                pub fn test(&self, object: impl Arg<T::Present>) -> Result<bool> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Predicate:test:(Ljava/lang/Object;)Z"]
                        [this self, arg object] -> bool
                    )
                }
                pub fn test_object(&self, object: impl Arg<T::Present>) -> Result<bool> {
                    Self::test(self, object)
                }
            }
            /// Implements `Predicate` in Rust. Its function `implement` makes the Java object.
            pub trait PredicateTrait<T: Type = Object>: Send + Sync + 'static {
                fn and(
                    &self,
                    this: &Predicate<T>,
                    predicate: Option<Predicate<T>>,
                ) -> Result<Option<Predicate<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/Predicate:and:(Ljava/util/function/Predicate;)Ljava/util/function/Predicate;"]
                        [this this, value predicate] -> object
                    )
                }
                fn negate(&self, this: &Predicate<T>) -> Result<Option<Predicate<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/Predicate:negate:()Ljava/util/function/Predicate;"]
                        (this this) -> object
                    )
                }
                fn or(
                    &self,
                    this: &Predicate<T>,
                    predicate: Option<Predicate<T>>,
                ) -> Result<Option<Predicate<T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/Predicate:or:(Ljava/util/function/Predicate;)Ljava/util/function/Predicate;"]
                        [this this, value predicate] -> object
                    )
                }
                fn test(&self, object: Option<T>) -> Result<bool>
                where
                    Self: Sized;
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => {
                            Upcall::give_object(Self::and(self, &upcall.this(), upcall.object(0, 1)))
                        }
                        1 => Upcall::give_object(Self::negate(self, &upcall.this())),
                        2 => Upcall::give_object(Self::or(self, &upcall.this(), upcall.object(0, 1))),
                        3 => Upcall::give_value(Self::test(self, upcall.object(0, 1))),
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl<T: Type> PredicateTrait<T> for ::jvm::__bind::Inherited {}

            #[repr(transparent)]
            pub struct Supplier<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(Supplier[T], "java/util/function/Supplier" = 10788753593572180448, Object);
            impl<T: Nullable> ::jvm::__bind::Functional for Supplier<T> {
                type Params = ();
                type Output = Reference<T::Present>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Supplier:()V:get()Ljava/lang/Object;"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> Supplier<T> {
                #[inline]
                pub fn implement(methods: impl SupplierTrait<T>) -> Result<Self> {
                    let methods = move |upcall| <_ as SupplierTrait<
                        T,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/Supplier:()V:get()Ljava/lang/Object;"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<Reference<T>>>(
                    method: impl Fn() -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |_| Output::reply(method()))
                }
            }
            impl<T: Nullable, View> Supplier<T, View> {
                pub fn get(&self) -> Result<Option<T::Present>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/function/Supplier:get:()Ljava/lang/Object;"]
                        (this self) -> object
                    )
                }
            }
            /// Implements `Supplier` in Rust. Its function `implement` makes the Java object.
            pub trait SupplierTrait<T: Type = Object>: Send + Sync + 'static {
                fn get(&self) -> Result<Option<T>>
                where
                    Self: Sized;
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => Upcall::give_object(Self::get(self)),
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct ToDoubleFunction<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                ToDoubleFunction[T], "java/util/function/ToDoubleFunction" = 9848490386111852124,
                Object
            );
            impl<T: Nullable> ::jvm::__bind::Functional for ToDoubleFunction<T> {
                type Params = (Reference<T>,);
                type Output = ByValue<f64>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/ToDoubleFunction:()V:applyAsDouble(Ljava/lang/Object;)D"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> ToDoubleFunction<T> {
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<ByValue<f64>>>(
                    method: impl Fn(T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct ToIntFunction<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                ToIntFunction[T], "java/util/function/ToIntFunction" = 10612441372020958974, Object
            );
            impl<T: Nullable> ::jvm::__bind::Functional for ToIntFunction<T> {
                type Params = (Reference<T>,);
                type Output = ByValue<i32>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/ToIntFunction:()V:applyAsInt(Ljava/lang/Object;)I"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> ToIntFunction<T> {
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<ByValue<i32>>>(
                    method: impl Fn(T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct ToLongFunction<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                ToLongFunction[T], "java/util/function/ToLongFunction" = 3205154235392981527, Object
            );
            impl<T: Nullable> ::jvm::__bind::Functional for ToLongFunction<T> {
                type Params = (Reference<T>,);
                type Output = ByValue<i64>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/ToLongFunction:()V:applyAsLong(Ljava/lang/Object;)J"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> ToLongFunction<T> {
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<ByValue<i64>>>(
                    method: impl Fn(T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }

            #[repr(transparent)]
            pub struct UnaryOperator<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                UnaryOperator[T], "java/util/function/UnaryOperator" = 18246903946061524383, Function
                < T, T >, 3328484422882704632[T, T]
            );
            impl<T: Nullable> ::jvm::__bind::Functional for UnaryOperator<T> {
                type Params = (Reference<T>,);
                type Output = Reference<T::Present>;
                #[inline]
                fn instantiate(cell: ::jvm::__bind::Word) -> Result<Self> {
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/UnaryOperator:()V:apply(Ljava/lang/Object;)Ljava/lang/Object;"]
                        (word cell) -> object
                    )
                }
            }
            impl<T: Type> UnaryOperator<T> {
                #[inline]
                pub fn identity<T2: Type>() -> Result<UnaryOperator<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/function/UnaryOperator:identity:()Ljava/util/function/UnaryOperator;"]
                        () -> object
                    )
                }
                #[inline]
                pub fn implement(methods: impl UnaryOperatorTrait<T>) -> Result<Self> {
                    let methods = move |upcall| <_ as UnaryOperatorTrait<
                        T,
                    >>::__dispatch(&methods, upcall);
                    call!(
                        #[link_name =
                        "jvm:try:implement:java/lang/Object:java/util/function/UnaryOperator:()V:andThen(Ljava/util/function/Function;)Ljava/util/function/Function;,apply(Ljava/lang/Object;)Ljava/lang/Object;,compose(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [methods methods] -> object
                    )
                }
                /// An instance that runs `method`, on any number of threads at once.
                pub fn from_fn<Output: ::jvm::Reply<Reference<T>>>(
                    method: impl Fn(T) -> Output + Send + Sync + 'static,
                ) -> Result<Self> {
                    ::jvm::__bind::from_fn(move |upcall| Output::reply(method(upcall.object(0, 1))))
                }
            }
            /// Implements `UnaryOperator` in Rust. Its function `implement` makes the Java object.
            pub trait UnaryOperatorTrait<T: Type = Object>: Send + Sync + 'static {
                fn and_then(
                    &self,
                    this: &UnaryOperator<T>,
                    function: Option<Function<T, Object>>,
                ) -> Result<Option<Function<T, Object>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/UnaryOperator:andThen:(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [this this, value function] -> object
                    )
                }
                fn apply(&self, object: Option<T>) -> Result<Option<T>>
                where
                    Self: Sized;
                fn compose(
                    &self,
                    this: &UnaryOperator<T>,
                    function: Option<Function<Object, T>>,
                ) -> Result<Option<Function<Object, T>>> {
                    call!(
                        #[link_name =
                        "jvm:try:special:java/util/function/UnaryOperator:compose:(Ljava/util/function/Function;)Ljava/util/function/Function;"]
                        [this this, value function] -> object
                    )
                }
                #[doc(hidden)]
                fn __dispatch(&self, upcall: Upcall) -> ::jvm::__bind::Word
                where
                    Self: Sized,
                {
                    match upcall.method() {
                        0 => {
                            Upcall::give_object(
                                Self::and_then(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        1 => Upcall::give_object(Self::apply(self, upcall.object(0, 1))),
                        2 => {
                            Upcall::give_object(
                                Self::compose(self, &upcall.this(), upcall.object(0, 1)),
                            )
                        }
                        _ => ::jvm::__bind::Word::NULL,
                    }
                }
            }
            impl<T: Type> UnaryOperatorTrait<T> for ::jvm::__bind::Inherited {}
        }

        pub mod stream {
            use ::jvm::__bind::{
                Arg, Array, ArrayMut, ByValue, Char, Exactly, Fn, Lambda, Nullable, Object, Option,
                PhantomData, Reference, Result, Send, Sized, String, Sync, Type, Upcall, Vec, call,
                class,
            };

            #[repr(transparent)]
            pub struct BaseStream<T = Object, S = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, S, View)>,
            }
            class!(
                BaseStream[T, S], "java/util/stream/BaseStream" = 13882471619370734549,
                super::super::lang::AutoCloseable, 6959851070570450160[]
            );
            ::jvm::__bind::iterable!(BaseStream[T, S], of_stream, T);
            impl<T: Nullable, S: Nullable, View> BaseStream<T, S, View> {
                /// The content, as a Rust iterator.
                pub fn iter(&self) -> ::jvm::Elements<T> {
                    ::jvm::Elements::of_stream(&self.object)
                }
            }
            impl<T: Nullable, S: Nullable, View> BaseStream<T, S, View> {
                pub fn is_parallel(&self) -> Result<bool> {
                    call!(
                        #[link_name = "jvm:try:interface:java/util/stream/BaseStream:isParallel:()Z"]
                        (this self) -> bool
                    )
                }
                pub fn iterator(&self) -> Result<super::Iterator<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/BaseStream:iterator:()Ljava/util/Iterator;"]
                        (this self) -> object
                    )
                }
                pub fn on_close<Form>(
                    &self,
                    runnable: impl Lambda<super::super::lang::Runnable, Form>,
                ) -> Result<S::Present> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/BaseStream:onClose:(Ljava/lang/Runnable;)Ljava/util/stream/BaseStream;"]
                        [this self, lambda runnable] -> object
                    )
                }
                pub fn on_close_runnable<Form>(
                    &self,
                    runnable: impl Lambda<super::super::lang::Runnable, Form>,
                ) -> Result<S::Present> {
                    Self::on_close::<Form>(self, runnable)
                }
                pub fn parallel(&self) -> Result<S::Present> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/BaseStream:parallel:()Ljava/util/stream/BaseStream;"]
                        (this self) -> object
                    )
                }
                pub fn sequential(&self) -> Result<S::Present> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/BaseStream:sequential:()Ljava/util/stream/BaseStream;"]
                        (this self) -> object
                    )
                }
                pub fn spliterator(&self) -> Result<super::Spliterator<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/BaseStream:spliterator:()Ljava/util/Spliterator;"]
                        (this self) -> object
                    )
                }
                pub fn unordered(&self) -> Result<S::Present> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/BaseStream:unordered:()Ljava/util/stream/BaseStream;"]
                        (this self) -> object
                    )
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct Collector<T = Object, A = Object, R = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, A, R, View)>,
            }
            class!(Collector[T, A, R], "java/util/stream/Collector" = 7263749821431641807, Object);

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct DoubleStream<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                DoubleStream[], "java/util/stream/DoubleStream" = 10121704568701454637, BaseStream <
                f64, DoubleStream >, 13882471619370734549[f64, DoubleStream], 6959851070570450160[]
            );
            ::jvm::__bind::iterable!(DoubleStream[], of_stream, f64);

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct IntStream<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                IntStream[], "java/util/stream/IntStream" = 11425287383918980473, BaseStream < i32,
                IntStream >, 13882471619370734549[i32, IntStream], 6959851070570450160[]
            );
            ::jvm::__bind::iterable!(IntStream[], of_stream, i32);

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct LongStream<View = ()> {
                object: Object,
                types: PhantomData<fn() -> (View,)>,
            }
            class!(
                LongStream[], "java/util/stream/LongStream" = 7975052928467081806, BaseStream < i64,
                LongStream >, 13882471619370734549[i64, LongStream], 6959851070570450160[]
            );
            ::jvm::__bind::iterable!(LongStream[], of_stream, i64);

            #[repr(transparent)]
            pub struct Stream<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                Stream[T], "java/util/stream/Stream" = 18364277306783600848, BaseStream < T, Stream <
                T > >, 13882471619370734549[T, Stream < T >], 6959851070570450160[]
            );
            ::jvm::__bind::iterable!(Stream[T], of_stream, T);
            impl<T: Type> Stream<T> {
                #[inline]
                pub fn builder<T2: Type>() -> Result<StreamBuilder<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:builder:()Ljava/util/stream/Stream$Builder;"]
                        () -> object
                    )
                }
                #[inline]
                pub fn concat<T2: Type>(
                    stream: impl Arg<Stream<Exactly<T2>>>,
                    stream2: impl Arg<Stream<Exactly<T2>>>,
                ) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:concat:(Ljava/util/stream/Stream;Ljava/util/stream/Stream;)Ljava/util/stream/Stream;"]
                        [arg stream, arg stream2] -> object
                    )
                }
                #[inline]
                pub fn concat_stream_stream<T2: Type>(
                    stream: impl Arg<Stream<Exactly<T2>>>,
                    stream2: impl Arg<Stream<Exactly<T2>>>,
                ) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    Self::concat::<T2>(stream, stream2)
                }
                #[inline]
                pub fn empty<T2: Type>() -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:empty:()Ljava/util/stream/Stream;"]
                        () -> object
                    )
                }
                #[inline]
                pub fn generate<T2: Type, Form>(
                    supplier: impl Lambda<
                        super::function::Supplier<T2>,
                        Form,
                        super::function::Supplier<Exactly<T2>>,
                    >,
                ) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:generate:(Ljava/util/function/Supplier;)Ljava/util/stream/Stream;"]
                        [lambda supplier] -> object
                    )
                }
                #[inline]
                pub fn generate_supplier<T2: Type, Form>(
                    supplier: impl Lambda<
                        super::function::Supplier<T2>,
                        Form,
                        super::function::Supplier<Exactly<T2>>,
                    >,
                ) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    Self::generate::<T2, Form>(supplier)
                }
                #[inline]
                pub fn iterate<T2: Type, Form>(
                    object: impl Arg<T2>,
                    unary_operator: impl Lambda<
                        super::function::UnaryOperator<T2>,
                        Form,
                        super::function::UnaryOperator<Exactly<T2>>,
                    >,
                ) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:iterate:(Ljava/lang/Object;Ljava/util/function/UnaryOperator;)Ljava/util/stream/Stream;"]
                        [arg object, lambda unary_operator] -> object
                    )
                }
                #[inline]
                pub fn iterate_object_unary_operator<T2: Type, Form>(
                    object: impl Arg<T2>,
                    unary_operator: impl Lambda<
                        super::function::UnaryOperator<T2>,
                        Form,
                        super::function::UnaryOperator<Exactly<T2>>,
                    >,
                ) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    Self::iterate::<T2, Form>(object, unary_operator)
                }
                #[inline]
                pub fn of_object<T2: Type>(object: impl Arg<T2>) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:of:(Ljava/lang/Object;)Ljava/util/stream/Stream;"]
                        [arg object] -> object
                    )
                }
                #[inline]
                pub fn of_object_array<T2: Type>(values: impl Arg<Array<T2>>) -> Result<Stream<T2>>
                where
                    (T2, T): ::jvm::__bind::Same,
                {
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:of:([Ljava/lang/Object;)Ljava/util/stream/Stream;"]
                        [arg values] -> object
                    )
                }
                /// Calls the overload that fits the arguments.
                /// - `of(java.lang.Object)` is `of_object`
                /// - `of(java.lang.Object[])` is `of_object_array`
                #[inline]
                pub fn of<A1_, Pick>(object: A1_) -> Result<Stream<T>>
                where
                    A1_: __4_Stream<T, (), Pick, Output = Stream<T>>,
                {
                    <A1_ as __4_Stream<T, (), Pick>>::call(object)
                }
            }
            impl<T: Nullable, View> Stream<T, View> {
                pub fn all_match<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<bool> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:allMatch:(Ljava/util/function/Predicate;)Z"]
                        [this self, lambda predicate] -> bool
                    )
                }
                pub fn all_match_predicate<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<bool> {
                    Self::all_match::<Form>(self, predicate)
                }
                pub fn any_match<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<bool> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:anyMatch:(Ljava/util/function/Predicate;)Z"]
                        [this self, lambda predicate] -> bool
                    )
                }
                pub fn any_match_predicate<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<bool> {
                    Self::any_match::<Form>(self, predicate)
                }
                pub fn collect_supplier_bi_consumer_bi_consumer<R: Type, Form, Form_, Form__>(
                    &self,
                    supplier: impl Lambda<
                        super::function::Supplier<R>,
                        Form,
                        super::function::Supplier<Exactly<R>>,
                    >,
                    bi_consumer: impl Lambda<
                        super::function::BiConsumer<R, T>,
                        Form_,
                        super::function::BiConsumer<Exactly<R>, Object>,
                    >,
                    bi_consumer2: impl Lambda<
                        super::function::BiConsumer<R, R>,
                        Form__,
                        super::function::BiConsumer<Exactly<R>, Exactly<R>>,
                    >,
                ) -> Result<Option<R>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:collect:(Ljava/util/function/Supplier;Ljava/util/function/BiConsumer;Ljava/util/function/BiConsumer;)Ljava/lang/Object;"]
                        [this self, lambda supplier, lambda bi_consumer, lambda bi_consumer2] ->
                        object
                    )
                }
                pub fn collect_collector<R: Type>(
                    &self,
                    collector: impl Arg<Collector<Object, Object, Exactly<R>>>,
                ) -> Result<Option<R>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:collect:(Ljava/util/stream/Collector;)Ljava/lang/Object;"]
                        [this self, arg collector] -> object
                    )
                }
                pub fn count(&self) -> Result<i64> {
                    call!(
                        #[link_name = "jvm:try:interface:java/util/stream/Stream:count:()J"] (this
                        self) -> i64
                    )
                }
                pub fn distinct(&self) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:distinct:()Ljava/util/stream/Stream;"]
                        (this self) -> object
                    )
                }
                pub fn filter<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:filter:(Ljava/util/function/Predicate;)Ljava/util/stream/Stream;"]
                        [this self, lambda predicate] -> object
                    )
                }
                pub fn filter_predicate<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<Stream<T>> {
                    Self::filter::<Form>(self, predicate)
                }
                pub fn find_any(&self) -> Result<super::Optional<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:findAny:()Ljava/util/Optional;"]
                        (this self) -> object
                    )
                }
                pub fn find_first(&self) -> Result<super::Optional<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:findFirst:()Ljava/util/Optional;"]
                        (this self) -> object
                    )
                }
                pub fn flat_map<R: Type, Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, Stream<R>>,
                        Form,
                        super::function::Function<Object, Stream<Exactly<R>>>,
                    >,
                ) -> Result<Stream<R>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:flatMap:(Ljava/util/function/Function;)Ljava/util/stream/Stream;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn flat_map_function<R: Type, Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, Stream<R>>,
                        Form,
                        super::function::Function<Object, Stream<Exactly<R>>>,
                    >,
                ) -> Result<Stream<R>> {
                    Self::flat_map::<R, Form>(self, function)
                }
                pub fn flat_map_to_double<Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, DoubleStream>,
                        Form,
                        super::function::Function<Object, DoubleStream>,
                    >,
                ) -> Result<DoubleStream> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:flatMapToDouble:(Ljava/util/function/Function;)Ljava/util/stream/DoubleStream;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn flat_map_to_double_function<Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, DoubleStream>,
                        Form,
                        super::function::Function<Object, DoubleStream>,
                    >,
                ) -> Result<DoubleStream> {
                    Self::flat_map_to_double::<Form>(self, function)
                }
                pub fn flat_map_to_int<Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, IntStream>,
                        Form,
                        super::function::Function<Object, IntStream>,
                    >,
                ) -> Result<IntStream> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:flatMapToInt:(Ljava/util/function/Function;)Ljava/util/stream/IntStream;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn flat_map_to_int_function<Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, IntStream>,
                        Form,
                        super::function::Function<Object, IntStream>,
                    >,
                ) -> Result<IntStream> {
                    Self::flat_map_to_int::<Form>(self, function)
                }
                pub fn flat_map_to_long<Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, LongStream>,
                        Form,
                        super::function::Function<Object, LongStream>,
                    >,
                ) -> Result<LongStream> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:flatMapToLong:(Ljava/util/function/Function;)Ljava/util/stream/LongStream;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn flat_map_to_long_function<Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, LongStream>,
                        Form,
                        super::function::Function<Object, LongStream>,
                    >,
                ) -> Result<LongStream> {
                    Self::flat_map_to_long::<Form>(self, function)
                }
                pub fn for_each<Form>(
                    &self,
                    consumer: impl Lambda<
                        super::function::Consumer<T>,
                        Form,
                        super::function::Consumer<Object>,
                    >,
                ) -> Result<()> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:forEach:(Ljava/util/function/Consumer;)V"]
                        [this self, lambda consumer] -> void
                    )
                }
                pub fn for_each_consumer<Form>(
                    &self,
                    consumer: impl Lambda<
                        super::function::Consumer<T>,
                        Form,
                        super::function::Consumer<Object>,
                    >,
                ) -> Result<()> {
                    Self::for_each::<Form>(self, consumer)
                }
                pub fn for_each_ordered<Form>(
                    &self,
                    consumer: impl Lambda<
                        super::function::Consumer<T>,
                        Form,
                        super::function::Consumer<Object>,
                    >,
                ) -> Result<()> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:forEachOrdered:(Ljava/util/function/Consumer;)V"]
                        [this self, lambda consumer] -> void
                    )
                }
                pub fn for_each_ordered_consumer<Form>(
                    &self,
                    consumer: impl Lambda<
                        super::function::Consumer<T>,
                        Form,
                        super::function::Consumer<Object>,
                    >,
                ) -> Result<()> {
                    Self::for_each_ordered::<Form>(self, consumer)
                }
                pub fn limit(&self, value: i64) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:limit:(J)Ljava/util/stream/Stream;"]
                        (this self, i64 value) -> object
                    )
                }
                pub fn limit_long(&self, value: i64) -> Result<Stream<T>> {
                    Self::limit(self, value)
                }
                pub fn map<R: Type, Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, R>,
                        Form,
                        super::function::Function<Object, Exactly<R>>,
                    >,
                ) -> Result<Stream<R>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:map:(Ljava/util/function/Function;)Ljava/util/stream/Stream;"]
                        [this self, lambda function] -> object
                    )
                }
                pub fn map_function<R: Type, Form>(
                    &self,
                    function: impl Lambda<
                        super::function::Function<T, R>,
                        Form,
                        super::function::Function<Object, Exactly<R>>,
                    >,
                ) -> Result<Stream<R>> {
                    Self::map::<R, Form>(self, function)
                }
                pub fn map_to_double<Form>(
                    &self,
                    to_double_function: impl Lambda<
                        super::function::ToDoubleFunction<T>,
                        Form,
                        super::function::ToDoubleFunction<Object>,
                    >,
                ) -> Result<DoubleStream> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:mapToDouble:(Ljava/util/function/ToDoubleFunction;)Ljava/util/stream/DoubleStream;"]
                        [this self, lambda to_double_function] -> object
                    )
                }
                pub fn map_to_double_to_double_function<Form>(
                    &self,
                    to_double_function: impl Lambda<
                        super::function::ToDoubleFunction<T>,
                        Form,
                        super::function::ToDoubleFunction<Object>,
                    >,
                ) -> Result<DoubleStream> {
                    Self::map_to_double::<Form>(self, to_double_function)
                }
                pub fn map_to_int<Form>(
                    &self,
                    to_int_function: impl Lambda<
                        super::function::ToIntFunction<T>,
                        Form,
                        super::function::ToIntFunction<Object>,
                    >,
                ) -> Result<IntStream> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:mapToInt:(Ljava/util/function/ToIntFunction;)Ljava/util/stream/IntStream;"]
                        [this self, lambda to_int_function] -> object
                    )
                }
                pub fn map_to_int_to_int_function<Form>(
                    &self,
                    to_int_function: impl Lambda<
                        super::function::ToIntFunction<T>,
                        Form,
                        super::function::ToIntFunction<Object>,
                    >,
                ) -> Result<IntStream> {
                    Self::map_to_int::<Form>(self, to_int_function)
                }
                pub fn map_to_long<Form>(
                    &self,
                    to_long_function: impl Lambda<
                        super::function::ToLongFunction<T>,
                        Form,
                        super::function::ToLongFunction<Object>,
                    >,
                ) -> Result<LongStream> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:mapToLong:(Ljava/util/function/ToLongFunction;)Ljava/util/stream/LongStream;"]
                        [this self, lambda to_long_function] -> object
                    )
                }
                pub fn map_to_long_to_long_function<Form>(
                    &self,
                    to_long_function: impl Lambda<
                        super::function::ToLongFunction<T>,
                        Form,
                        super::function::ToLongFunction<Object>,
                    >,
                ) -> Result<LongStream> {
                    Self::map_to_long::<Form>(self, to_long_function)
                }
                pub fn max<Form>(
                    &self,
                    comparator: impl Lambda<super::Comparator<T>, Form, super::Comparator<Object>>,
                ) -> Result<super::Optional<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:max:(Ljava/util/Comparator;)Ljava/util/Optional;"]
                        [this self, lambda comparator] -> object
                    )
                }
                pub fn max_comparator<Form>(
                    &self,
                    comparator: impl Lambda<super::Comparator<T>, Form, super::Comparator<Object>>,
                ) -> Result<super::Optional<T>> {
                    Self::max::<Form>(self, comparator)
                }
                pub fn min<Form>(
                    &self,
                    comparator: impl Lambda<super::Comparator<T>, Form, super::Comparator<Object>>,
                ) -> Result<super::Optional<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:min:(Ljava/util/Comparator;)Ljava/util/Optional;"]
                        [this self, lambda comparator] -> object
                    )
                }
                pub fn min_comparator<Form>(
                    &self,
                    comparator: impl Lambda<super::Comparator<T>, Form, super::Comparator<Object>>,
                ) -> Result<super::Optional<T>> {
                    Self::min::<Form>(self, comparator)
                }
                pub fn none_match<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<bool> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:noneMatch:(Ljava/util/function/Predicate;)Z"]
                        [this self, lambda predicate] -> bool
                    )
                }
                pub fn none_match_predicate<Form>(
                    &self,
                    predicate: impl Lambda<
                        super::function::Predicate<T>,
                        Form,
                        super::function::Predicate<Object>,
                    >,
                ) -> Result<bool> {
                    Self::none_match::<Form>(self, predicate)
                }
                pub fn peek<Form>(
                    &self,
                    consumer: impl Lambda<
                        super::function::Consumer<T>,
                        Form,
                        super::function::Consumer<Object>,
                    >,
                ) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:peek:(Ljava/util/function/Consumer;)Ljava/util/stream/Stream;"]
                        [this self, lambda consumer] -> object
                    )
                }
                pub fn peek_consumer<Form>(
                    &self,
                    consumer: impl Lambda<
                        super::function::Consumer<T>,
                        Form,
                        super::function::Consumer<Object>,
                    >,
                ) -> Result<Stream<T>> {
                    Self::peek::<Form>(self, consumer)
                }
                pub fn reduce_object_bi_function_binary_operator<U: Type, Form, Form_>(
                    &self,
                    object: impl Arg<U>,
                    bi_function: impl Lambda<
                        super::function::BiFunction<U, T, U>,
                        Form,
                        super::function::BiFunction<Exactly<U>, Object, Exactly<U>>,
                    >,
                    binary_operator: impl Lambda<
                        super::function::BinaryOperator<U>,
                        Form_,
                        super::function::BinaryOperator<Exactly<U>>,
                    >,
                ) -> Result<Option<U>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:reduce:(Ljava/lang/Object;Ljava/util/function/BiFunction;Ljava/util/function/BinaryOperator;)Ljava/lang/Object;"]
                        [this self, arg object, lambda bi_function, lambda binary_operator] -> object
                    )
                }
                pub fn reduce_object_binary_operator<Form>(
                    &self,
                    object: impl Arg<T::Present>,
                    binary_operator: impl Lambda<
                        super::function::BinaryOperator<T>,
                        Form,
                        super::function::BinaryOperator<T::Present>,
                    >,
                ) -> Result<Option<T::Present>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:reduce:(Ljava/lang/Object;Ljava/util/function/BinaryOperator;)Ljava/lang/Object;"]
                        [this self, arg object, lambda binary_operator] -> object
                    )
                }
                pub fn reduce_binary_operator<Form>(
                    &self,
                    binary_operator: impl Lambda<
                        super::function::BinaryOperator<T>,
                        Form,
                        super::function::BinaryOperator<T::Present>,
                    >,
                ) -> Result<super::Optional<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:reduce:(Ljava/util/function/BinaryOperator;)Ljava/util/Optional;"]
                        [this self, lambda binary_operator] -> object
                    )
                }
                pub fn skip(&self, value: i64) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:skip:(J)Ljava/util/stream/Stream;"]
                        (this self, i64 value) -> object
                    )
                }
                pub fn skip_long(&self, value: i64) -> Result<Stream<T>> {
                    Self::skip(self, value)
                }
                pub fn sorted(&self) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:sorted:()Ljava/util/stream/Stream;"]
                        (this self) -> object
                    )
                }
                pub fn sorted_comparator<Form>(
                    &self,
                    comparator: impl Lambda<super::Comparator<T>, Form, super::Comparator<Object>>,
                ) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:sorted:(Ljava/util/Comparator;)Ljava/util/stream/Stream;"]
                        [this self, lambda comparator] -> object
                    )
                }
                pub fn to_array(&self) -> Result<Array<Object>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:toArray:()[Ljava/lang/Object;"]
                        (this self) -> object
                    )
                }
                pub fn to_array_int_function<A: Type, Form>(
                    &self,
                    int_function: impl Lambda<super::function::IntFunction<Array<A>>, Form>,
                ) -> Result<Array<A>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:toArray:(Ljava/util/function/IntFunction;)[Ljava/lang/Object;"]
                        [this self, lambda int_function] -> object
                    )
                }
                /// Calls the overload that fits the arguments. Several go as a tuple.
                /// - `collect(java.util.function.Supplier, java.util.function.BiConsumer, java.util.function.BiConsumer)` is `collect_supplier_bi_consumer_bi_consumer`
                /// - `collect(java.util.stream.Collector)` is `collect_collector`
                #[inline]
                pub fn collect<A1_, Pick>(
                    &self,
                    arguments: A1_,
                ) -> Result<<A1_ as __0_Stream<T, (), Pick>>::Output>
                where
                    A1_: __0_Stream<T, (), Pick>,
                {
                    <A1_ as __0_Stream<T, (), Pick>>::call(&self.object, arguments)
                }
                /// Calls the overload that fits the arguments. Several go as a tuple.
                /// - `reduce(java.lang.Object, java.util.function.BiFunction, java.util.function.BinaryOperator)` is `reduce_object_bi_function_binary_operator`
                /// - `reduce(java.lang.Object, java.util.function.BinaryOperator)` is `reduce_object_binary_operator`
                /// - `reduce(java.util.function.BinaryOperator)` is `reduce_binary_operator`
                #[inline]
                pub fn reduce<A1_, Pick>(
                    &self,
                    arguments: A1_,
                ) -> Result<<A1_ as __1_Stream<T, (), Pick>>::Output>
                where
                    A1_: __1_Stream<T, (), Pick>,
                {
                    <A1_ as __1_Stream<T, (), Pick>>::call(&self.object, arguments)
                }
                pub fn sorted_with<Form>(
                    &self,
                    comparator: impl Lambda<super::Comparator<T>, Form, super::Comparator<Object>>,
                ) -> Result<Stream<T>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:sorted:(Ljava/util/Comparator;)Ljava/util/stream/Stream;"]
                        [this self, lambda comparator] -> object
                    )
                }
                pub fn to_array_with<A: Type, Form>(
                    &self,
                    int_function: impl Lambda<super::function::IntFunction<Array<A>>, Form>,
                ) -> Result<Array<A>> {
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:toArray:(Ljava/util/function/IntFunction;)[Ljava/lang/Object;"]
                        [this self, lambda int_function] -> object
                    )
                }
            }
            #[doc(hidden)]
            #[diagnostic::on_unimplemented(
                message = "no overload of `Stream::collect` takes `{Self}`",
                label = "no overload fits",
                note = "`collect(java.util.function.Supplier, java.util.function.BiConsumer, java.util.function.BiConsumer)` is `collect_supplier_bi_consumer_bi_consumer`",
                note = "`collect(java.util.stream.Collector)` is `collect_collector`"
            )]
            pub trait __0_Stream<T, Group, Pick> {
                type Output;
                fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
            }
            #[diagnostic::do_not_recommend]
            impl<
                T: Nullable,
                R: Type,
                Form,
                Form_,
                Form__,
                A1_: Lambda<
                        super::function::Supplier<R>,
                        Form,
                        super::function::Supplier<Exactly<R>>,
                    >,
                A2_: Lambda<
                        super::function::BiConsumer<R, T>,
                        Form_,
                        super::function::BiConsumer<Exactly<R>, Object>,
                    >,
                A3_: Lambda<
                        super::function::BiConsumer<R, R>,
                        Form__,
                        super::function::BiConsumer<Exactly<R>, Exactly<R>>,
                    >,
            > __0_Stream<T, (), (::jvm::__bind::Id<0>, R, Form, Form_, Form__)> for (A1_, A2_, A3_) {
                type Output = Option<R>;
                #[inline]
                fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                    let (__0, __1, __2) = __arguments;
                    let (supplier, bi_consumer, bi_consumer2) = (__0, __1, __2);
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:collect:(Ljava/util/function/Supplier;Ljava/util/function/BiConsumer;Ljava/util/function/BiConsumer;)Ljava/lang/Object;"]
                        [object __object, lambda supplier, lambda bi_consumer, lambda bi_consumer2]
                        -> object
                    )
                }
            }
            #[diagnostic::do_not_recommend]
            impl<
                T: Nullable,
                R: Type,
                A1_: Arg<Collector<Object, Object, Exactly<R>>>,
            > __0_Stream<T, (), (::jvm::__bind::Id<1>, R)> for A1_ {
                type Output = Option<R>;
                #[inline]
                fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                    let __0 = __arguments;
                    let collector = __0;
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:collect:(Ljava/util/stream/Collector;)Ljava/lang/Object;"]
                        [object __object, arg collector] -> object
                    )
                }
            }
            #[doc(hidden)]
            #[diagnostic::on_unimplemented(
                message = "no overload of `Stream::reduce` takes `{Self}`",
                label = "no overload fits",
                note = "`reduce(java.lang.Object, java.util.function.BiFunction, java.util.function.BinaryOperator)` is `reduce_object_bi_function_binary_operator`",
                note = "`reduce(java.lang.Object, java.util.function.BinaryOperator)` is `reduce_object_binary_operator`",
                note = "`reduce(java.util.function.BinaryOperator)` is `reduce_binary_operator`"
            )]
            pub trait __1_Stream<T, Group, Pick> {
                type Output;
                fn call(__object: &Object, __arguments: Self) -> Result<Self::Output>;
            }
            #[diagnostic::do_not_recommend]
            impl<
                T: Nullable,
                U: Type,
                Form,
                Form_,
                A1_: Arg<U>,
                A2_: Lambda<
                        super::function::BiFunction<U, T, U>,
                        Form,
                        super::function::BiFunction<Exactly<U>, Object, Exactly<U>>,
                    >,
                A3_: Lambda<
                        super::function::BinaryOperator<U>,
                        Form_,
                        super::function::BinaryOperator<Exactly<U>>,
                    >,
            > __1_Stream<T, (), (::jvm::__bind::Id<0>, U, Form, Form_)> for (A1_, A2_, A3_) {
                type Output = Option<U>;
                #[inline]
                fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                    let (__0, __1, __2) = __arguments;
                    let (object, bi_function, binary_operator) = (__0, __1, __2);
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:reduce:(Ljava/lang/Object;Ljava/util/function/BiFunction;Ljava/util/function/BinaryOperator;)Ljava/lang/Object;"]
                        [object __object, arg object, lambda bi_function, lambda binary_operator] ->
                        object
                    )
                }
            }
            #[diagnostic::do_not_recommend]
            impl<
                T: Nullable,
                Form,
                A1_: Arg<T::Present>,
                A2_: Lambda<
                        super::function::BinaryOperator<T>,
                        Form,
                        super::function::BinaryOperator<T::Present>,
                    >,
            > __1_Stream<T, (), (::jvm::__bind::Id<1>, Form)> for (A1_, A2_) {
                type Output = Option<T::Present>;
                #[inline]
                fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                    let (__0, __1) = __arguments;
                    let (object, binary_operator) = (__0, __1);
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:reduce:(Ljava/lang/Object;Ljava/util/function/BinaryOperator;)Ljava/lang/Object;"]
                        [object __object, arg object, lambda binary_operator] -> object
                    )
                }
            }
            #[diagnostic::do_not_recommend]
            impl<
                T: Nullable,
                Form,
                A1_: Lambda<
                        super::function::BinaryOperator<T>,
                        Form,
                        super::function::BinaryOperator<T::Present>,
                    >,
            > __1_Stream<T, (), (::jvm::__bind::Id<2>, Form)> for A1_ {
                type Output = super::Optional<T>;
                #[inline]
                fn call(__object: &Object, __arguments: Self) -> Result<Self::Output> {
                    let __0 = __arguments;
                    let binary_operator = __0;
                    call!(
                        #[link_name =
                        "jvm:try:interface:java/util/stream/Stream:reduce:(Ljava/util/function/BinaryOperator;)Ljava/util/Optional;"]
                        [object __object, lambda binary_operator] -> object
                    )
                }
            }
            #[doc(hidden)]
            #[diagnostic::on_unimplemented(
                message = "no overload of `Stream::of` takes `{Self}`",
                label = "no overload fits",
                note = "`of(java.lang.Object)` is `of_object`",
                note = "`of(java.lang.Object[])` is `of_object_array`"
            )]
            pub trait __4_Stream<T, Group, Pick> {
                type Output;
                fn call(__arguments: Self) -> Result<Self::Output>;
            }
            #[diagnostic::do_not_recommend]
            impl<
                T: Type,
                A1_: Arg<T> + ::jvm::__bind::Unlike<::jvm::__bind::Sort<'['>>,
            > __4_Stream<T, (), (::jvm::__bind::Id<0>,)> for A1_ {
                type Output = Stream<T>;
                #[inline]
                fn call(__arguments: Self) -> Result<Self::Output> {
                    let __0 = __arguments;
                    let object = __0;
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:of:(Ljava/lang/Object;)Ljava/util/stream/Stream;"]
                        [arg object] -> object
                    )
                }
            }
            #[diagnostic::do_not_recommend]
            impl<T: Type, A1_: Arg<Array<T>>> __4_Stream<T, (), (::jvm::__bind::Id<1>,)> for A1_ {
                type Output = Stream<T>;
                #[inline]
                fn call(__arguments: Self) -> Result<Self::Output> {
                    let __0 = __arguments;
                    let values = __0;
                    call!(
                        #[link_name =
                        "jvm:try:static:java/util/stream/Stream:of:([Ljava/lang/Object;)Ljava/util/stream/Stream;"]
                        [arg values] -> object
                    )
                }
            }

            /// Only mentioned in signatures, so its own members are not bound. Where other
            /// bindings have the class, `cast` and `jvm::upcast` convert to their type.
            #[repr(transparent)]
            pub struct StreamBuilder<T = Object, View = ()> {
                object: Object,
                types: PhantomData<fn() -> (T, View)>,
            }
            class!(
                StreamBuilder[T], "java/util/stream/Stream$Builder" = 15676350385527193803,
                super::function::Consumer < T >, 1510001104264713788[T]
            );
        }
    }
}
