@file:JvmName("MetadataTest")

import java.io.File
import java.util.jar.JarFile
import kotlin.metadata.jvm.JvmMethodSignature
import kotlin.metadata.jvm.KotlinClassMetadata
import kotlin.metadata.jvm.KotlinModuleMetadata
import kotlin.metadata.jvm.UnstableMetadataApi
import kotlin.metadata.jvm.signature
import kotlin.reflect.KFunction
import kotlin.reflect.KProperty
import kotlin.reflect.full.*
import kotlin.reflect.jvm.javaField
import kotlin.reflect.jvm.javaGetter
import kotlin.reflect.jvm.javaMethod
import kotlin.reflect.jvm.kotlinFunction
import sample.enums.Shape
import sample.values.Point
import tasks.objects.Client

private val JARS = listOf(Point::class, Client::class, numbers.wide.Socket::class).map {
    JarFile(File(it.java.protectionDomain.codeSource.location.toURI()))
}

private fun entries(suffix: String) = JARS.flatMap { jar ->
    jar.entries().asSequence().filter { it.name.endsWith(suffix) }.map { jar to it }
}

/** Loading the runtime's classes by hand would choose its memory. */
private val DESCRIBED = entries(".class").map { it.second.name.removeSuffix(".class").replace('/', '.') }
    .filter { ".ironjar." !in it }
    .map { Class.forName(it, false, Point::class.java.classLoader) }
    .filter { it.isAnnotationPresent(Metadata::class.java) }

private fun Class<*>.metadata() = KotlinClassMetadata.readStrict(getAnnotation(Metadata::class.java))

private fun Class<*>.has(signature: JvmMethodSignature) = declaredMethods.any {
    val type = java.lang.invoke.MethodType.methodType(it.returnType, it.parameterTypes)
    it.name == signature.name && type.toMethodDescriptorString() == signature.descriptor
}

fun everyClassIsReadStrictly() {
    check(DESCRIBED.size > 100)
    for (type in DESCRIBED) {
        val functions = when (val metadata = type.metadata()) {
            is KotlinClassMetadata.Class -> metadata.kmClass.functions
            is KotlinClassMetadata.FileFacade -> metadata.kmPackage.functions
            else -> error("$type has $metadata")
        }
        functions.forEach { check(type.has(it.signature!!)) { "$type lacks ${it.signature}" } }
    }
}

@OptIn(UnstableMetadataApi::class)
fun theModuleFilesListEveryFacade() {
    val modules = entries(".kotlin_module").map { (jar, entry) -> jar.getInputStream(entry).readBytes() }
    val listed = modules.flatMap { KotlinModuleMetadata.read(it).kmModule.packageParts.values }
    val facades = DESCRIBED.filter { it.metadata() is KotlinClassMetadata.FileFacade }
    equal(facades.map { it.name.replace('.', '/') }.toSet(), listed.flatMap { it.fileFacades }.toSet())
}

fun reflectionListsEveryMember() {
    for (type in DESCRIBED) {
        if (type.metadata() is KotlinClassMetadata.FileFacade) {
            type.declaredMethods.mapNotNull { it.kotlinFunction }.forEach { check("fun" in it.toString()) }
            continue
        }
        for (member in type.kotlin.members + type.kotlin.constructors) {
            check(member.name in member.toString() && member.parameters.all { it.type.classifier != null })
        }
        for (member in type.kotlin.declaredMemberFunctions + type.kotlin.declaredMemberProperties) {
            val java: Any? = when (member) {
                is KFunction<*> -> member.javaMethod
                is KProperty<*> -> member.javaGetter ?: member.javaField
                else -> null
            }
            checkNotNull(java) { "nothing is behind $member" }
        }
    }
}

fun reflectionSeesAndCallsWhatKotlincWould() = coroutineTest {
    check(Point::class.isData)
    val constructor = Point::class.primaryConstructor!!
    equal(listOf("x", "y"), constructor.parameters.map { it.name })
    equal(listOf(1, 2), Point::class.declaredMemberProperties.map { it.get(constructor.call(1, 2)) })
    equal(4, Shape::class.sealedSubclasses.size)
    equal(Shape.Empty, Shape.Empty::class.objectInstance)
    val fetch = Client::class.declaredFunctions.single { it.name == "fetch" }
    Client("c").use { equal(tasks.objects.User(2, "c-2"), fetch.callSuspend(it, 2L)) }
}
