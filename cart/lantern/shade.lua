-- shade: the field as pixels

-- 17 dithers, black to clear
dithers={[0]=0.5}
for i,bit in ipairs(split"15,5,13,7,10,0,8,2,14,4,12,6,11,1,9,3") do
 dithers[i]=dithers[i-1]|1<<bit
end

-- marching squares. a case has a
-- bit for each lit corner, and
-- lists the pairs of sides that
-- the edge of the light joins:
--  bits 1 2   sides  1
--       8 4         4 2
--                    3
local cases=split("41,12,42,23,4123,13,43,34,13,1234,23,42,12,41",",",false)

-- copy a patch of the backdrop as
-- it looks at a level of light.
-- colour 2 shows at level 0, and
-- each level adds the next colour.
function reveal(level,x,y)
 if level>=1 then
  palt(0xfff>>level|0xc000)
  sspr(x,y,4,4,x,y)
 end
end

-- the faintest light, in a stroke
function glimmer(x,y,to_x,to_y)
 for t=.25,1,.5 do
  reveal(1,x+(to_x-x)*t-2,y+(to_y-y)*t-2)
 end
end

-- a, b, c and d are the light at a
-- cell's corners, clockwise
function draw_edge(case,left,top,a,b,c,d)
 local xs,ys,sides={a/(a-b)*8,8,d/(d-c)*8,0},{0,b/(b-c)*8,8,a/(a-d)*8},split(cases[case],"")
 for i=1,#sides,2 do
  local from,to=sides[i],sides[i+1]
  glimmer(left+xs[from],top+ys[from],left+xs[to],top+ys[to])
 end
end

-- scenery's outline is colour 10
-- until light or tuft comes near.
-- then it is 2, and stays in sight.
unseen=10
function discover(cell,x,y)
 known[cell]=true
 for row=y,y+7 do
  local at=backdrop+row*64+x/2
  poke4(at,$at&0x7777.7777)
 end
end

-- a row of cells: all of it as it
-- is in the dark, and then each
-- lit cell a quarter at a time
function shade_row(row)
 local top,cell=row*8,row*17
 clip(0,top,128,8)
 rectfill(0,top,127,top+7,0)
 palt(0xdfff)
 spr(row*16,0,top,16,1)
 for left=0,120,8 do
  local at=field+cell*4
  local a,b,c,d,case=$at,$(at+4),$(at+72),$(at+68),0
  if (a>0) case=1
  if (b>0) case+=2
  if (c>0) case+=4
  if (d>0) case+=8
  if (not known[cell] and (case>0 or abs(left-hero.x)+abs(top-hero.y)<20)) discover(cell,left,top)
  if case>0 then
   if (flags[cell] or 0)&opaque>0 then
    -- a wall is lit right through
    local least=max(max(a,b),max(c,d))-.5
    a,b,c,d=max(a,least),max(b,least),max(c,least),max(d,least)
   elseif case<15 then
    draw_edge(case,left,top,a,b,c,d)
   end
   local mean=(a+b+c+d)/4+1
   reveal(mean+a,left,top)
   reveal(mean+b,left+4,top)
   reveal(mean+c,left+4,top+4)
   reveal(mean+d,left,top+4)
  end
  cell+=1
 end
end

-- there is time to shade half the
-- rows in a frame, and none when a
-- flame has just moved or a room
-- is loading
-- @region shaded 0xc000 64x128 u8
shaded=0xc000
local first_row=0

function draw_ground()
 if not (just_aimed or loading) then
  poke(0x5f54,0x80,0xc0) -- backdrop to shaded
  memset(0x5f02,7,14) -- all light
  first_row=1-first_row
  for row=first_row,15,2 do
   shade_row(row)
  end
  poke(0x5f54,0,0x60)
  clip()
  palt()
  plain_colours()
 end
 memcpy(0x6000,shaded,0x2000)
end
