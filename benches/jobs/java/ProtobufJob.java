package benchmarks;

import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.InvalidProtocolBufferException;
import java.util.List;
import jobs.protobuf.Protobuf;

/** Decodes, changes and encodes messages of 3 KB: protobuf-java against prost. */
final class ProtobufJob implements Job {
    private final Inputs inputs = new Inputs();
    private final List<byte[]> files = Inputs.several(500, () -> FileDescriptorProto.newBuilder()
            .setName(inputs.word())
            .addAllMessageType(Inputs.several(10, this::message))
            .build()
            .toByteArray());

    @Override
    public Object inJava() throws InvalidProtocolBufferException {
        byte[][] results = new byte[files.size()][];
        for (int i = 0; i < results.length; i++) {
            FileDescriptorProto.Builder file = FileDescriptorProto.newBuilder().mergeFrom(files.get(i));
            for (DescriptorProto.Builder message : file.getMessageTypeBuilderList()) {
                message.getFieldBuilderList().forEach(FieldDescriptorProto.Builder::clearJsonName);
            }
            results[i] = file.build().toByteArray();
        }
        return results;
    }

    @Override
    public Object inRust() {
        return files.stream().map(Protobuf::stripJsonNames).toArray();
    }

    private DescriptorProto message() {
        return DescriptorProto.newBuilder()
                .setName(inputs.word())
                .addAllField(Inputs.several(10, this::field))
                .build();
    }

    private FieldDescriptorProto field() {
        return FieldDescriptorProto.newBuilder()
                .setName(inputs.word())
                .setNumber(inputs.random.nextInt(1, 1000))
                .setType(FieldDescriptorProto.Type.forNumber(inputs.random.nextInt(1, 10)))
                .setJsonName(inputs.word())
                .build();
    }
}
