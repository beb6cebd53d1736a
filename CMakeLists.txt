# Under Emscripten this builds carom.wasm. Otherwise it builds a native library and its tests.
cmake_minimum_required(VERSION 3.20)
project(carom LANGUAGES C)

option(CAROM_SANITIZE "Build natively with ASan and UBSan" ON)
option(CAROM_FUZZ "Build tests/fuzz with libFuzzer instead of the tests (needs Clang)" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS src/*.c)

# Files that a step, a ray or a snapshot spends its time in. The wasm compiles the rest for size.
file(GLOB hot_sources CONFIGURE_DEPENDS
  src/api/motion.c
  src/base/sort.c
  src/character/casts.c
  src/collide/ghosts.c
  src/collide/narrow.c
  src/collide/pairs.c
  src/contacts/*.c
  src/direct/assembly.c
  src/direct/choice.c
  src/direct/curvature.c
  src/direct/direct.c
  src/direct/goals.c
  src/direct/needs.c
  src/direct/rest.c
  src/direct/rows.c
  src/forces/pairs.c
  src/geometry/cast.c
  src/geometry/manifold.c
  src/geometry/time_of_impact.c
  src/impacts/*.c
  src/islands/*.c
  src/mechanisms/*.c
  src/motion/*.c
  src/nets/hinge*.c
  src/nets/nets.c
  src/liquid/cut_cell.c
  src/liquid/forces.c
  src/liquid/grid.c
  src/liquid/pressure.c
  src/liquid/spacing.c
  src/liquid/surface.c
  src/liquid/system.c
  src/liquid/tile_edges.c
  src/liquid/tiles.c
  src/liquid/transfer.c
  src/liquid/walls.c
  src/query/ray*.c
  src/soft/contacts.c
  src/soft/elastic.c
  src/soft/faces.c
  src/soft/motion.c
  src/soft/outline.c
  src/soft/pieces.c
  src/soft/response.c
  src/soft/skyline.c
  src/soft/solve.c
  src/solver/*.c
  src/solver/joints/*.c
  src/spatial/*.c
  src/state/contacts.c
  src/state/joints.c
  src/state/proxies.c
  src/trees/*.c
)

# A fused multiply-add rounds differently, and every build must give the same bits.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-strict-aliasing)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wundef -Wvla -Werror)
include_directories(src)

if(EMSCRIPTEN)
  set(wasm_options -O3 -flto -msimd128 -mbulk-memory -mnontrapping-fptoint)
  add_compile_options(${wasm_options} -DNDEBUG -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
  set_source_files_properties(${engine_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2)
  add_link_options(${wasm_options} --no-entry -sSTANDALONE_WASM -sDEFAULT_TO_CXX=0)
  set(CMAKE_EXECUTABLE_SUFFIX .wasm)

  add_link_options(
    -sMALLOC=emmalloc -sABORTING_MALLOC=0 -sALLOW_TABLE_GROWTH
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sMAXIMUM_MEMORY=4GB
    # With the stack first, running off its end traps instead of overwriting data, and no object
    # is at a low address.
    -sSTACK_SIZE=256KB -Wl,--stack-first
    # What pays to be inlined is marked INLINE. More of it, or of unrolling, only adds bytes.
    -Wl,-mllvm,-inline-threshold=0,-mllvm,-inlinehint-threshold=50,-mllvm,-unroll-runtime=false
  )
  # A host compiles a function when it is first called, and optimises a huge one poorly. So Binaryen
  # may not merge the stages of a step into their caller.
  add_link_options(
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0,--low-memory-unused
  )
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
