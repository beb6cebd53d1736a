# Under Emscripten this builds carom.wasm. Otherwise it builds a native library and its tests.
cmake_minimum_required(VERSION 3.20)
project(carom LANGUAGES C)

option(CAROM_SANITIZE "Build natively with ASan and UBSan" ON)
option(CAROM_FUZZ "Build tests/fuzz with libFuzzer instead of the tests (needs Clang)" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/*.c)

# Files that matter little for speed, which the wasm compiles for size.
file(GLOB cold_sources CONFIGURE_DEPENDS
  src/api/*.c
  src/character/*.c
  src/edit/*.c
  src/geometry/cut.c
  src/geometry/mesh.c
  src/geometry/orient.c
  src/geometry/outline.c
  src/geometry/plane_sweep.c
  src/geometry/polygon.c
  src/geometry/sink.c
  src/geometry/tiles.c
  src/persist/image.c
  src/persist/snapshot.c
  src/persist/validate*.c
  src/query/cast_shape*.c
  src/query/contacts*.c
  src/query/overlap*.c
  src/query/search*.c
  src/query/tile.c
  src/state/bodies.c
  src/state/checks.c
  src/state/events.c
  src/state/ignored.c
  src/state/joints.c
  src/state/mass.c
  src/state/pieces.c
  src/state/shapes.c
  src/state/world.c
  src/dynamics/budget.c
  src/dynamics/context.c
  src/dynamics/direct.c
  src/dynamics/sleep.c
  src/continuous/attached.c
  src/collide/locality.c
  src/step/scratch.c
)

# A fused multiply-add rounds differently, and every build must give the same bits.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-strict-aliasing)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wundef -Wvla -Werror)
include_directories(src)

if(EMSCRIPTEN)
  set(wasm_options -O3 -flto -msimd128 -mbulk-memory -mnontrapping-fptoint)
  add_compile_options(${wasm_options} -DNDEBUG -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
  set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Os)
  add_link_options(
    ${wasm_options} --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sABORTING_MALLOC=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sMAXIMUM_MEMORY=4GB -sDEFAULT_TO_CXX=0
    # With the stack first, running off its end traps instead of overwriting data.
    -sSTACK_SIZE=256KB -Wl,--stack-first
    # Binaryen would merge every stage into one huge function, which hosts compile slowly and badly.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0
  )
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)

  add_library(engine OBJECT ${engine_sources})
  add_executable(carom $<TARGET_OBJECTS:engine>)
  add_executable(carom_named EXCLUDE_FROM_ALL $<TARGET_OBJECTS:engine>)
  target_link_options(carom_named PRIVATE --profiling-funcs)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1 -g)
endif()
if(CAROM_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()
if(CAROM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer)
  file(GLOB programs CONFIGURE_DEPENDS tests/fuzz/*_fuzz.c)
else()
  file(GLOB programs CONFIGURE_DEPENDS tests/c/*_test.c)
endif()

add_library(carom STATIC ${engine_sources})
target_include_directories(carom INTERFACE src)
target_link_libraries(carom PUBLIC m)

enable_testing()
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE tests/c)
  target_link_libraries(${name} PRIVATE carom)
  if(NOT CAROM_FUZZ)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
endforeach()

# The native side of the determinism test, which builds and runs it.
add_executable(replay EXCLUDE_FROM_ALL tests/determinism/replay.c)
target_include_directories(replay PRIVATE tests/c)
target_link_libraries(replay PRIVATE carom)
